import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { cacheIn, compileStart } from "./start-cache.ts";
import { PROGRAM, sandbox } from "./testing/program.ts";

test("V8 accepts the bytecode that the build made", () => {
  const folder = dirname(PROGRAM);
  expect(compileStart(folder, readFileSync(cacheIn(folder))).cachedDataRejected).toBe(false);
});

test("a Node that finds no bytecode of its own plays the same game", async () => {
  const { run } = sandbox({ "other.cjs": 'Object.defineProperty(process, "version", { value: "v99.0.0" });' });
  const args = ["hangman", "--seed", "7"];
  expect(await run(args, "e\n", { NODE_OPTIONS: "--require ./other.cjs" })).toEqual(await run(args, "e\n"));
});
