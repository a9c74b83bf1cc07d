import { describe, expect, test } from "vitest";
import { GAME_KINDS } from "../games/index.ts";
import { loadStatistics } from "../progress/statistics.ts";
import { DAY, newWorld } from "../testing/world.ts";
import { openLesson } from "./lesson.ts";
import { loadLearning } from "./memory.ts";
import { learn } from "./messages/en.ts";
import { sayMark, sayVerdict } from "./view.ts";

const MINUTE = 60_000;
const WORDS = [
  { text: "été", clue: "summer" },
  { text: "hiver", clue: "winter" },
  { text: "ou", clue: "or" },
  { text: "où", clue: "where" },
  { text: "grand", clue: "big" },
  { text: "gros", clue: "big" },
  { text: "1789", clue: "the Bastille falls" },
  { text: "ça va ?", clue: "how are you?" },
];

/** A learner whose day starts at 10:05 on their own clock. */
function newLearner(files = {}) {
  const world = newWorld({ files });
  world.state.now = new Date(2027, 2, 1, 10, 5).getTime();
  const request = ({ words, file, ...options } = {}) => ({ language: "en", options, words, file });
  const open = async (options) => (await world.run(openLesson(request(options)))).lesson;
  const say = async (lesson, text) => {
    await world.run(lesson.answer(text));
    return lesson.step.question && sayVerdict(lesson.step, learn);
  };
  return {
    ...world,
    open,
    say,
    refusal: (options) => world.fail(openLesson(request(options))),
    /** Stores a review as the first release did. */
    reviewed: (code, known, at = world.state.now) =>
      world.records.set(`reviews/${world.records.size}`, JSON.stringify({ format: 1, code, known, at })),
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

async function asking(code, options) {
  const learner = newLearner();
  learner.reviewed(code, false, learner.state.now - DAY);
  return { ...learner, lesson: await learner.open(options) };
}

const itemOf = (lesson, code) => lesson.studyList().find(({ question }) => question.code === code);

describe("feedback", () => {
  test.each([
    ["CO", " bogota ", "Right! It is Bogotá."],
    ["UA", "Kiev", "Right! It is Kyiv."],
    ["US", "washington", "Right! It is Washington, D.C."],
    ["BO", "La Paz", "Right! It is Sucre."],
    ["AU", "Sydney", "Not quite."],
    ["AU", "?", "Not quite."],
    ["BF", "Ougadougou", learn.tryAgain.spelling],
    ["FR", "Pairs", learn.tryAgain.spelling],
    ["NE", "bamako", "Bamako is the capital of Mali."],
    ["NA", "cape town", "Cape Town is the capital of South Africa."],
    ["JM", "Kingstown", "Kingstown is the capital of Saint Vincent and the Grenadines."],
    ["US:reverse", "USA", "Right! It is United States."],
    ["PS:reverse", "Israel", "Right! It is Palestine."],
    ["NG:reverse", "Niger", "Niamey is the capital of Niger."],
    ["PH:reverse", "Phillipines", learn.tryAgain.spelling],
  ])("for %s, %j gets %j", async (code, typed, verdict) => {
    const { say, lesson } = await asking(code, { reverse: code.includes(":") });
    expect(await say(lesson, typed)).toBe(verdict);
  });

  test.each([
    ["Ouagadougou", "answered", true],
    ["Ouagadugou", "missed", false],
  ])("a near miss has one more try, and %s is its one review", async (second, kind, known) => {
    const { say, lesson, records } = await asking("BF");
    for (const text of ["  ", "Ougadougou", "\u00a0"]) await say(lesson, text);
    expect(records.size).toBe(1);
    await say(lesson, second);
    expect(lesson.step.kind).toBe(kind);
    expect([...records.values()].slice(1).map((text) => JSON.parse(text))).toMatchObject([{ code: "BF", known }]);
  });

  test("a capital worked out as Hangman is not known, comes back soon and is the weakest", async () => {
    const { open, reply, run, pass } = newLearner();
    const lesson = await open({ new: "2" });
    const right = await reply(lesson, true);
    const missed = lesson.step.question;
    await run(lesson.giveUp());
    lesson.playHangman();
    const { session } = lesson.step;
    while (!session.isOver) await run(session.hint());
    lesson.show();
    expect(sayVerdict(lesson.step, learn)).toBe(`It is ${missed.answer}.`);
    lesson.next();
    expect(lesson.step).toEqual({ kind: "resting", waitMs: 10 * MINUTE, canPractise: true });
    expect((await run(loadStatistics(GAME_KINDS))).played).toBe(0);

    lesson.next();
    expect([await reply(lesson, false), await reply(lesson, true)]).toEqual([missed, right]);
    pass(10 * MINUTE);
    lesson.refresh();
    expect(lesson.step).toMatchObject({ question: missed, total: 1 });
  });
});

describe("the schedule", () => {
  test("a day brings a few new capitals, and then says when to come back", async () => {
    const { open, reply, pass } = newLearner();
    const options = { region: "europe", new: "3" };
    const lesson = await open(options);
    const asked = [await reply(lesson, true), await reply(lesson, true), await reply(lesson, true)];
    expect(asked.map(({ place }) => place.region)).toEqual(["europe", "europe", "europe"]);

    const later = await open(options);
    expect(later.standing()).toEqual({ total: 45, known: 0, learning: 3, due: 0, fresh: 0 });
    expect(later.step.waitMs).toBe((13 * 60 + 55) * MINUTE);
    pass(DAY);
    expect(later.standing()).toMatchObject({ due: 0, fresh: 3 });
    pass(DAY - 5 * MINUTE);
    later.refresh();
    expect([await reply(later, true), await reply(later, true), await reply(later, true)]).toEqual(asked);
    expect(later.standing()).toMatchObject({ known: 3, learning: 0 });
  });

  test.each([
    ["+0", "learning", 2],
    ["+0 +0", "learning", 2],
    ["+0 +2", "known", 13],
    ["+0 +2 +13", "known", 59],
    ["-0 +0", "learning", 1],
    ["-0 +0 +1", "known", 3],
    ["+0 +2 -13 +13", "learning", 15],
  ])("old answers on the days %s leave a capital %s, and due as day %i begins", async (answers, state, due) => {
    // Whatever the time zone, one of these hours has midnight UTC between two answers of a day.
    for (const [early, late] of [
      [0, 23],
      [10, 11],
    ]) {
      const { reviewed, open } = newLearner();
      for (const [index, answer] of answers.split(" ").entries())
        reviewed("FR", answer[0] === "+", new Date(2027, 0, 1 + Math.abs(answer), index % 2 ? late : early).getTime());
      expect(itemOf(await open(), "FR")).toMatchObject({ state, dueAt: new Date(2027, 0, 1 + due).getTime() });
    }
  });

  test("what was missed last time comes first", async () => {
    const { reviewed, open, reply, state } = newLearner();
    reviewed("FR", true, state.now - 300 * DAY);
    reviewed("PE", false, state.now - 9 * DAY);
    reviewed("PE", true, state.now - 9 * DAY + 10 * MINUTE);
    reviewed("ML", false, state.now - MINUTE);
    const lesson = await open();
    for (const code of ["ML", "PE", "FR"]) expect((await reply(lesson, true)).code).toBe(code);
  });

  test("a clock that was set back loses nothing", async () => {
    const { open, reply, pass, run } = newLearner();
    const lesson = await open({ new: "1" });
    const { code } = await reply(lesson, false);
    pass(-3 * DAY);
    lesson.next();
    await reply(lesson, true);
    expect(itemOf(lesson, code).dueAt).toBe(new Date(2027, 2, 2).getTime());
    expect((await run(loadLearning())).answers).toBe(2);
  });

  test("each direction has a schedule of its own, and scores count them apart", async () => {
    const { open, reply, run, pass } = newLearner();
    const { code } = await reply(await open({ reverse: true }), false);
    expect(itemOf(await open(), code.slice(0, 2)).state).toBe("new");
    await reply(await open({ words: WORDS }), true);
    pass(DAY);
    expect(await run(loadLearning())).toEqual({
      answers: 2,
      capitals: { known: 0, learning: 0, due: 0 },
      countries: { known: 0, learning: 1, due: 1 },
      entries: { known: 0, learning: 1, due: 0 },
    });
  });
});

test("an exam asks each capital once without help, marks it, and retries the misses", async () => {
  const { open, say, reply, run, records } = newLearner();
  const lesson = await open({ region: "oceania", exam: true });
  const asked = [lesson.step.question];
  await say(lesson, `${asked[0].answer}x`);
  asked.push(lesson.step.question);
  await run(lesson.giveUp());
  while (lesson.step.kind === "asking") asked.push(await reply(lesson, true));

  expect([asked.length, new Set(asked).size, records.size]).toEqual([14, 14, 14]);
  expect(sayMark(lesson.step, learn)).toContain("12 of 14");
  expect(lesson.step.misses).toEqual([
    { question: asked[0], typed: `${asked[0].answer}x` },
    { question: asked[1], typed: "" },
  ]);
  lesson.next();
  expect([await reply(lesson, true), await reply(lesson, true)]).toEqual(asked.slice(0, 2));
  expect(lesson.step).toEqual({ kind: "marked", total: 2, misses: [], isRetry: true });
  expect(sayMark(lesson.step, learn)).toBe("Your mark for the retry: 2 of 2");
});

test("an exam goes on from its place, unless it is on other questions", async () => {
  const { open, say, reply } = newLearner();
  const first = await open({ region: "oceania", exam: true });
  await say(first, "Atlantis");
  await reply(first, true);
  const place = JSON.parse(JSON.stringify(first.examPlace));
  const [second, other] = [await open({ region: "oceania", exam: true }), await open({ exam: true })];
  for (const lesson of [second, other]) lesson.resumeExam(place);
  expect([second.step, other.step.position]).toEqual([first.step, 1]);
  while (second.step.kind === "asking") await reply(second, true);
  expect(second.step).toMatchObject({ total: 14, misses: [{ typed: "Atlantis" }] });
});

describe("a list of one's own", () => {
  test.each([
    ["summer", "ÉTÉ", "Right! It is été."],
    ["summer", "e\u0301te\u0301", "Right! It is été."],
    ["summer", "ete", learn.tryAgain.accents],
    ["summer", "hiver", "“hiver” goes with “winter”."],
    ["winter", "hivre", learn.tryAgain.spelling],
    ["where", "ou", "“ou” goes with “or”."],
    ["big", "gros", "Right! It is grand."],
    ["the Bastille falls", "1789", "Right! It is 1789."],
    ["the Bastille falls", "1066", "Not quite."],
    ["how are you?", "ça va", "Right! It is ça va ?"],
  ])("for %s, %j gets %j", async (clue, typed, verdict) => {
    const { open, say, reply } = newLearner();
    const lesson = await open({ words: WORDS, new: "9" });
    while (lesson.step.question.prompt !== clue) await reply(lesson, true);
    expect(await say(lesson, typed)).toBe(verdict);
  });

  test("progress follows the entry and its clue, whichever file holds them", async () => {
    const { open, reply } = newLearner({
      "a.csv": "word,clue\nHund,dog\nBank,bench",
      "b.csv": "word,clue\nBank,bank\nMaus,\nHund,dog\nBank,bench",
    });
    const first = await open({ file: "a.csv" });
    await reply(first, true);
    await reply(first, true);
    const states = (await open({ file: "b.csv" })).studyList().map(({ question, state }) => [question.answer, state]);
    expect(states).toEqual([
      ["Bank", "new"],
      ["Hund", "learning"],
      ["Bank", "learning"],
    ]);
  });

  test("it needs clues, and has no regions", async () => {
    const { refusal } = newLearner();
    expect((await refusal({ words: ["otter", "lynx"] }))._tag).toBe("NothingToAsk");
    expect((await refusal({ words: WORDS, region: "asia" }))._tag).toBe("NeedsCapitals");
  });
});
