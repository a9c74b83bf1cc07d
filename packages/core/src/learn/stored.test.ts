import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ALL_GAMES } from "../games/index.ts";
import { makeBackup, restoreBackup } from "../progress/backup.ts";
import { newLearner } from "./testing/learner.ts";
import { pastExams } from "./view.ts";

test("the frozen backup of exams opens whole, and is written again as it was", async () => {
  const text = readFileSync(new URL("fixtures/backup-1-exams.json", import.meta.url), "utf8");
  const { run, open } = newLearner({ "a.txt": "Hund | dog\nMaus | mouse\n" });
  await run(restoreBackup(ALL_GAMES, text));

  const [capitals, list] = [await open({ region: "eu" }), await open({ file: "a.txt" })];
  expect(pastExams(capitals)).toMatchObject([{ region: "eu", right: 0, total: 1, misses: ["Malta"] }]);
  expect(pastExams(list)).toMatchObject([{ right: 1, total: 2, choices: true, misses: ["mouse"] }]);
  expect([capitals.pace().exam, list.pace().exam?.date]).toEqual([undefined, "2027-03-15"]);
  expect(JSON.parse((await run(makeBackup(ALL_GAMES))).text)).toMatchObject(JSON.parse(text));
});
