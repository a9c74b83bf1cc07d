import { expect, test } from "vitest";
import { sandbox } from "./testing/program.ts";

test("a Node that finds no bytecode of its own plays the same game", async () => {
  const { run } = sandbox({ "other.cjs": 'Object.defineProperty(process, "version", { value: "v99.0.0" });' });
  const args = ["hangman", "--seed", "7"];
  expect(await run(args, "e\n", { NODE_OPTIONS: "--require ./other.cjs" })).toEqual(await run(args, "e\n"));
});
