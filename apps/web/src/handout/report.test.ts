import { expect, test } from "vitest";
import { ScormReport } from "./report.ts";

const [SCORE, STATUS, PLACE] = ["cmi.core.score.raw", "cmi.core.lesson_status", "cmi.suspend_data"];
const solved = (share: number, isFinished = false) => ({ moves: [], elapsedMs: 0, solved: share, isFinished });

/** It stores what it is sent in any mode, sends only what has changed, and never admits that a request failed. */
function moodle(held: Record<string, string> = {}) {
  const server = { held, isDown: false, requests: 0 };
  function visit(codes = ["a"], mode = "normal") {
    const page: Record<string, string> = { [STATUS]: "not attempted", ...held, "cmi.core.lesson_mode": mode };
    let sent = { ...page };
    const api = {
      LMSInitialize: () => "true",
      LMSGetValue: (name: string) => page[name] ?? "",
      LMSSetValue: (name: string, value: string) => (page[name] = name === SCORE ? String(Number(value)) : value),
      LMSCommit() {
        server.requests++;
        for (const name in page) if (page[name] !== sent[name] && !server.isDown) held[name] = page[name]!;
        sent = { ...page };
        return "true";
      },
      LMSFinish() {
        if (page[STATUS] === "not attempted") page[STATUS] = "completed";
        return api.LMSCommit();
      },
    };
    return new ScormReport(api, codes);
  }
  return { server, held, visit };
}

test("opening and leaving gives no score", () => {
  const { held, visit } = moodle();
  visit().finish();
  expect([held[SCORE], held[STATUS], held[PLACE]]).toEqual([undefined, "incomplete", undefined]);
});

test.each(["browse", "review"])("nothing is written in the mode %s", (mode) => {
  const { server, visit } = moodle();
  const report = visit(["a"], mode);
  report.note(0, solved(1, true));
  report.commit();
  report.finish();
  expect(server).toMatchObject({ requests: 0 });
});

test("a corrected package lowers neither score nor status, and a better result counts", () => {
  const { held, visit } = moodle({ [SCORE]: "80", [STATUS]: "completed", [PLACE]: "of the old package" });
  visit().finish();
  expect(held).toMatchObject({ [SCORE]: "80", [STATUS]: "completed", [PLACE]: "of the old package" });
  for (const [share, score] of [[0.25, "80"] as const, [0.9, "90"] as const]) {
    const report = visit();
    report.note(0, solved(share));
    report.finish();
    expect(held).toMatchObject({ [SCORE]: score, [STATUS]: "completed" });
  }
});

test("a move does not wait for the server", () => {
  const { server, visit } = moodle();
  visit().note(0, solved(0.5));
  expect(server.requests).toBe(0);
});

test.each([0, 75, 100])("a result of %i that was reached during an outage arrives after it", (score) => {
  const { server, held, visit } = moodle();
  const report = visit();
  server.isDown = true;
  report.note(0, solved(score / 100, true));
  report.commit();
  report.commitAgain();
  server.isDown = false;
  report.finish();
  expect(held).toMatchObject({ [SCORE]: String(score), [STATUS]: "completed" });
  expect(visit().isFinished).toBe(true);
});
