import { expect, test } from "vitest";
import { DAY } from "../testing/world.ts";
import { learn } from "./messages/en.ts";
import { countDue, openLesson } from "./open.ts";
import { newLearner } from "./testing/learner.ts";
import { sayPace } from "./view.ts";

const wordsFrom = (first, count) =>
  Array.from({ length: count }, (_, index) => ({ text: `word ${first + index}`, clue: `clue ${first + index}` }));

test.each([
  [14, 17, []],
  [14, 17, [3, 4, 9]],
  [4, 98, []],
  [40, 6, []],
])(
  "with %i days it takes %i a day, and all is asked three times and in the last two days, skipping %j",
  async (days, perDay, skipped) => {
    const { open, finish, pass } = newLearner();
    const first = await open({ by: new Date(Date.UTC(2027, 2, 1 + days)).toISOString().slice(0, 10) });
    expect(sayPace(first, learn, {})).toContain(`it takes ${perDay} new a day to meet all 195`);
    expect(first.step.total).toBe(perDay);

    const daysAsked = new Map();
    for (let day = 0; day < days; day++, pass(DAY))
      for (const code of skipped.includes(day) ? [] : await finish(await open()))
        daysAsked.set(code, [...(daysAsked.get(code) ?? []), day]);
    expect(daysAsked.size).toBe(195);
    expect([...daysAsked].filter(([, asked]) => asked.length < 3 || asked.at(-1) < days - 2)).toEqual([]);
  },
);

test("without a date, the lesson says when all will have been met", async () => {
  const lesson = await newLearner().open();
  expect(sayPace(lesson, learn, {})).toBe("At 5 new a day, you will have met all 195 by April 8, 2027.");
});

test("a region's date also paces its part of the world, until it is taken back", async () => {
  const { open } = newLearner();
  await open({ region: "europe", by: "2027-03-08" });
  const paces = [await open(), await open({ region: "eu" }), await open({ region: "asia" })].map((lesson) =>
    lesson.pace(),
  );
  expect(paces).toMatchObject([{ total: 45, perDay: 9 }, { total: 27, perDay: 6 }, { exam: undefined }]);
  await open({ region: "europe", by: "none" });
  expect((await open()).pace()).toMatchObject({ exam: undefined, perDay: 5 });
});

test("a list keeps its date through an edit, and another list has none", async () => {
  const { open } = newLearner();
  await open({ words: wordsFrom(0, 40), by: "2027-03-05" });
  expect((await open({ words: wordsFrom(2, 42) })).pace()).toMatchObject({ total: 42, perDay: 21 });
  expect((await open({ words: wordsFrom(100, 40) })).pace().exam).toBeUndefined();
});

test("what the date makes due is counted, and once it has passed that is said once", async () => {
  const { open, finish, pass, run } = newLearner();
  const request = { language: "en", options: { region: "oceania" } };
  await finish(await open({ region: "oceania", by: "2027-03-03" }));
  pass(DAY);
  expect(await run(countDue(request))).toBe(14);
  pass(2 * DAY);
  const notices = [await run(openLesson(request)), await run(openLesson(request))].map(({ passedDate }) => passedDate);
  expect(notices).toEqual(["2027-03-03", undefined]);
});

test.each([
  ["2027-02-28", "passed"],
  ["2027-04-31", "unreadable"],
  ["2027-13-01", "unreadable"],
  ["15.03.2027", "unreadable"],
  ["tomorrow", "unreadable"],
])("%s is refused as %s, and nothing is stored", async (by, reason) => {
  const { refusal, records } = newLearner();
  expect([await refusal({ by }), records.size]).toMatchObject([{ _tag: "BadDate", reason, example: "2027-03-15" }, 0]);
});
