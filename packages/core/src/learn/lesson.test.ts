import { describe, expect, test } from "vitest";
import { GAME_KINDS } from "../games/index.ts";
import { loadStatistics } from "../progress/statistics.ts";
import { DAY } from "../testing/world.ts";
import { loadLearning } from "./memory.ts";
import { learn } from "./messages/en.ts";
import { itemOf, newLearner } from "./testing/learner.ts";
import { pastExams, sayEnd, sayNotes, sayOffer, sayQuestion, sayVerdict } from "./view.ts";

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

async function asking(code, options) {
  const learner = newLearner();
  learner.reviewed(code, false, learner.state.now - DAY);
  return { ...learner, lesson: await learner.open(options) };
}

describe("feedback", () => {
  test.each([
    ["CO", " bogota ", "Right! It is Bogotá."],
    ["UA", "Kiev", "Right! It is Kyiv."],
    ["US", "washington", "Right! It is Washington, D.C."],
    ["BO", "La Paz", "Right! It is La Paz. Also right: Sucre."],
    ["NG", "lagos", "Lagos was the capital until 1991."],
    ["KZ", "Nur Sultan", "Nur-Sultan is the capital's former name, used until 2022."],
    ["BE", "Amsterdam", "Amsterdam is the capital of the Netherlands."],
    ["AU", "Sydney", "Not quite."],
    ["AU", "?", "Not quite."],
    ["BF", "Ougadougou", learn.tryAgain.spelling],
    ["FR", "Pairs", learn.tryAgain.spelling],
    ["NE", "bamako", "Bamako is the capital of Mali."],
    ["NA", "cape town", "Cape Town is the capital of South Africa."],
    ["JM", "Kingstown", "Kingstown is the capital of Saint Vincent and the Grenadines."],
    ["US:reverse", "USA", "Right! It is the United States."],
    ["PS:reverse", "Israel", "Right! It is Israel. Also right: Palestine."],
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
    expect(sayVerdict(lesson, lesson.step, learn)).toBe(`It is ${missed.answer}.`);
    lesson.next();
    await reply(lesson, true);
    expect(lesson.step).toMatchObject({ kind: "summary", waitMs: 10 * MINUTE });
    expect((await run(loadStatistics(GAME_KINDS))).played).toBe(0);

    const [practice, waiting] = [await open({ new: "2" }), await open({ new: "2" })];
    expect(practice.step).toMatchObject({
      kind: "resting",
      waitMs: 10 * MINUTE,
      offers: [{ kind: "practise" }, { kind: "more" }],
    });
    practice.accept(practice.step.offers[0]);
    expect([await reply(practice, true), await reply(practice, true)]).toEqual([missed, right]);
    pass(10 * MINUTE);
    waiting.refresh();
    expect(waiting.step).toMatchObject({ question: missed, total: 1 });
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
    expect(later.counts()).toEqual({ total: 45, known: 0, learning: 3, due: 0, fresh: 0 });
    expect(later.step.waitMs).toBe((13 * 60 + 55) * MINUTE);
    pass(DAY);
    expect(later.counts()).toMatchObject({ due: 0, fresh: 3 });
    pass(DAY - 5 * MINUTE);
    later.refresh();
    expect([await reply(later, true), await reply(later, true), await reply(later, true)]).toEqual(asked);
    expect(later.counts()).toMatchObject({ known: 3, learning: 0 });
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

  test("what was answered under a clock that was a year fast is due at once, and then goes on as usual", async () => {
    const { open, reply, finish, pass, run, state } = newLearner();
    pass(365 * DAY);
    const fast = await open({ new: "2" });
    const codes = [(await reply(fast, true)).code, (await reply(fast, false)).code];
    pass(-365 * DAY);
    expect(new Set(await finish(await open({ new: "0" })))).toEqual(new Set(codes));
    const later = await open({ new: "0" });
    expect(later.step.kind).toBe("resting");
    for (const code of codes) expect(itemOf(later, code).dueAt).toBeLessThan(state.now + 4 * DAY);
    expect((await run(loadLearning())).answers).toBe(4);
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
  const { open, say, reply, run, stored } = newLearner();
  const lesson = await open({ region: "oceania", exam: true });
  const asked = [lesson.step.question];
  await say(lesson, `${asked[0].answer}x`);
  asked.push(lesson.step.question);
  await run(lesson.giveUp());
  while (lesson.step.kind === "asking") asked.push(await reply(lesson, true));

  expect([asked.length, new Set(asked).size, stored("reviews").length]).toEqual([14, 14, 14]);
  expect(sayEnd(lesson.step, learn)).toContain("12 of 14");
  expect(lesson.step.misses).toEqual([
    { question: asked[0], typed: `${asked[0].answer}x` },
    { question: asked[1], typed: "" },
  ]);
  lesson.accept(lesson.step.offers[0]);
  expect([await reply(lesson, true), await reply(lesson, true)]).toEqual(asked.slice(0, 2));
  expect(lesson.step).toEqual({ kind: "retried", total: 2, misses: [], offers: [] });
  expect(sayEnd(lesson.step, learn)).toBe("Your mark for the retry: 2 of 2");
});

test("an exam goes on from its place, unless it is on other questions", async () => {
  const { open, say, reply } = newLearner();
  const first = await open({ region: "oceania", exam: true });
  await say(first, "Atlantis");
  await reply(first, true);
  const place = JSON.parse(JSON.stringify(first.bookmark));
  const [second, other] = [await open({ region: "oceania", exam: true }), await open({ exam: true })];
  for (const lesson of [second, other]) lesson.resume(place);
  expect([second.step, other.step.position]).toEqual([first.step, 1]);
  while (second.step.kind === "asking") await reply(second, true);
  expect(second.step).toMatchObject({ total: 14, misses: [{ typed: "Atlantis" }] });
});

describe("a lesson goes on until each question was answered rightly", () => {
  test("a miss comes back a few questions later, and only its first answer is a review", async () => {
    const { open, reply, stored } = newLearner();
    const lesson = await open({ new: "7" });
    const asked = [];
    for (const isRight of [false, true, true, true, true, false, true, true, true])
      asked.push(await reply(lesson, isRight));
    expect(asked.flatMap((question, index) => (question === asked[0] ? index : []))).toEqual([0, 5, 8]);
    expect(sayEnd(lesson.step, learn)).toBe("Lesson done: 6 of 7 right at the first try.");
    expect(stored("reviews").map(({ known }) => known)).toEqual([false, true, true, true, true, true, true]);
    expect(itemOf(lesson, asked[0].code).isMissed).toBe(true);
  });

  test("five more are new ones, and the weakest once all have been met", async () => {
    const { open, finish } = newLearner();
    const lesson = await open({ words: WORDS });
    const passes = [await finish(lesson)];
    for (const label of ["3 more", "Five more"]) {
      const [offer] = lesson.step.offers;
      expect(sayOffer(offer, learn)).toBe(label);
      lesson.accept(offer);
      passes.push(await finish(lesson));
    }
    expect([passes.map(({ length }) => length), new Set(passes.flat()).size]).toEqual([[5, 3, 5], 8]);
  });

  test("its bookmark holds over a reload, but not once something else was answered", async () => {
    const { open, reply, pass } = newLearner();
    const first = await open({ new: "1" });
    await reply(first, false);
    const [reloaded, other] = [await open({ new: "1" }), await open({ new: "2" })];
    reloaded.resume(first.bookmark);
    expect(reloaded.step).toEqual({ ...first.step, isRepeat: true });
    pass(MINUTE);
    await reply(other, true);
    const later = await open({ new: "1" });
    later.resume(first.bookmark);
    expect(later.step.kind).toBe("resting");
  });
});

describe("choices", () => {
  test("after “I don't know” there are four from the same continent, and the right one only teaches", async () => {
    const { open, run, stored } = newLearner();
    const lesson = await open({ new: "1" });
    await run(lesson.giveUp());
    const { question, choices } = lesson.step;
    const neighbours = lesson.topic.atlas.filter(({ region }) => region === question.place.region);
    expect(new Set(choices).size).toBe(4);
    expect(neighbours.map(({ capital }) => capital)).toEqual(expect.arrayContaining(choices));
    await run(lesson.choose(question.answer));
    expect(lesson.step).toMatchObject({ kind: "answered", isRight: true, comesBack: true });
    lesson.next();
    expect(lesson.step).toMatchObject({ kind: "asking", question, isRepeat: true });
    expect(stored("reviews")).toMatchObject([{ known: false }]);
  });

  test("only one of them is right, even where entries share a clue", async () => {
    const { open } = newLearner();
    const lesson = await open({ words: WORDS.slice(3, 6), choices: true });
    for (const _ of [1, 2, 3, 4, 5, 6]) {
      lesson.startExam();
      const { question, choices } = lesson.step;
      expect(choices.filter((choice) => lesson.topic.judge(choice, question).kind === "right")).toEqual([
        question.answer,
      ]);
    }
  });

  test("a whole lesson of them moves the schedule on, but makes nothing known", async () => {
    const { open, run, pass } = newLearner();
    const options = { words: WORDS.slice(0, 1), choices: true };
    for (const _ of [1, 2, 3]) {
      const lesson = await open(options);
      await run(lesson.choose("été"));
      expect(lesson.counts()).toMatchObject({ known: 0, learning: 1, due: 0 });
      pass(30 * DAY);
    }
  });
});

test("a short exam keeps its day, mark and misses through its retry, and notes a former capital", async () => {
  const { open, say, reply, finish, reviewed, pass } = newLearner();
  reviewed("NZ", false);
  const whole = await open({ region: "oceania", exam: true });
  expect(sayQuestion(whole, whole.step.question, learn)).toBe("What is the capital of New Zealand?");
  await say(whole, "Auckland");
  await finish(whole);
  expect(sayNotes(whole, whole.step.misses, learn)).toEqual(["New Zealand: Auckland was the capital until 1865."]);
  expect(whole.studyList().filter(({ isMissed }) => isMissed)).toMatchObject([{ question: { code: "NZ" } }]);
  whole.accept(whole.step.offers[0]);
  await finish(whole);

  pass(MINUTE);
  const short = await open({ region: "eu", exam: true, pick: "3" });
  await reply(short, false);
  short.startExam();
  expect(await finish(short)).toHaveLength(3);
  expect(pastExams(await open())).toMatchObject([
    { region: "eu", right: 3, total: 3 },
    { date: "2027-03-01", region: "oceania", right: 13, total: 14, misses: ["New Zealand"] },
  ]);
  expect(pastExams(await open({ region: "asia" }))).toEqual([]);
});

describe("a list of one's own", () => {
  test.each([
    ["summer", "ÉTÉ", "Right! It is été."],
    ["summer", "e\u0301te\u0301", "Right! It is été."],
    ["summer", "ete", learn.tryAgain.accents],
    ["summer", "hiver", "“hiver” goes with “winter”."],
    ["winter", "hivre", learn.tryAgain.spelling],
    ["where", "ou", "“ou” goes with “or”."],
    ["big", "gros", "Right! It is gros. Also right: grand."],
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
