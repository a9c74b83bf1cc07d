import { expect, test } from "vitest";
import { KEYS, see } from "../testing/player.ts";
import { sandbox } from "../testing/program.ts";

// Holds back the timers that the generator pauses on, from the first resize on, as a very slow machine would.
const SLOW_MACHINE = `
  const atOnce = setImmediate;
  let isSlow = false;
  process.stdout.on("resize", () => (isSlow = true));
  globalThis.setImmediate = (work, ...rest) => (isSlow ? setTimeout(work, 2000, ...rest) : atOnce(work, ...rest));`;

test("a puzzle that takes long shows that it is being made, and can be cancelled", async () => {
  const { inTerminal } = sandbox({ "slow.cjs": SLOW_MACHINE });
  const env = { NODE_OPTIONS: "--require ./slow.cjs" };
  const terminal = inTerminal(["salad", "--size", "120", "--pick", "90"], { env });
  await terminal.waitFor("0 of 90 found");
  terminal.resize(81, 24);
  terminal.type(`!${KEYS.enter}`);
  await terminal.waitFor(/^ Word Salad.{68}\d[^]*Play again/);
  terminal.type(KEYS.enter);
  expect(await see(terminal, "░░░")).toContain("Esc Cancel");
  terminal.type(KEYS.escape);
  expect(await see(terminal, "Learn the capitals")).not.toContain("Continue");
});
