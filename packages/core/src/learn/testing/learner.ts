import { newWorld } from "../../testing/world.ts";
import { learn } from "../messages/en.ts";
import { openLesson } from "../open.ts";
import { sayVerdict } from "../view.ts";

/** A learner whose day starts at 10:05 on their own clock. */
export function newLearner(files = {}) {
  const world = newWorld({ files });
  world.state.now = new Date(2027, 2, 1, 10, 5).getTime();
  const request = ({ words, file, ...options } = {}) => ({ language: "en", options, words, file });
  const open = async (options) => (await world.run(openLesson(request(options)))).lesson;
  const say = async (lesson, text) => {
    await world.run(lesson.answer(text));
    return lesson.step.question && sayVerdict(lesson, lesson.step, learn);
  };
  return {
    ...world,
    open,
    say,
    refusal: (options) => world.fail(openLesson(request(options))),
    /** Stores a review as the first release did. */
    reviewed: (code, known, at = world.state.now) =>
      world.records.set(`reviews/${world.records.size}`, JSON.stringify({ format: 1, code, known, at })),
    stored: (folder) =>
      [...world.records].filter(([key]) => key.startsWith(folder)).map(([, text]) => JSON.parse(text)),
    /** Answers all that is left rightly, and gives the codes that were asked. */
    finish: async (lesson) => {
      const codes = [];
      for (; lesson.step.kind === "asking"; lesson.step.kind === "answered" && lesson.next()) {
        codes.push(lesson.step.question.code);
        await say(lesson, lesson.step.question.answer);
      }
      return codes;
    },
    /** Answers the question on show, and goes on. */
    reply: async (lesson, isRight) => {
      const { question } = lesson.step;
      await say(lesson, isRight ? question.answer : "Atlantis");
      lesson.show();
      if (lesson.step.kind === "answered") lesson.next();
      return question;
    },
  };
}

export const itemOf = (lesson, code) => lesson.studyList().find(({ question }) => question.code === code);
