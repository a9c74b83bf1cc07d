import { renameSync, writeFileSync } from "node:fs";

/** Runs inside the program, and puts each of its clocks forward by the milliseconds in the file `passed`. */
const PRELOAD = `
  const passed = () => Number(require("node:fs").readFileSync(__dirname + "/passed", "utf8"));
  const [date, since, nanos] = [Date.now, performance.now.bind(performance), process.hrtime.bigint];
  Date.now = () => date() + passed();
  performance.now = () => since() + passed();
  process.hrtime.bigint = () => nanos() + BigInt(passed()) * 1000000n;`;

/** Lets a test move a program's time on without waiting. The program must be started with `env`. */
export function movableClock(path: (name: string) => string) {
  let passed = 0;
  writeFileSync(path("clock.cjs"), PRELOAD);
  writeFileSync(path("passed"), "0");
  return {
    env: { NODE_OPTIONS: "--require ./clock.cjs" },
    passMinutes(minutes: number) {
      writeFileSync(path("next"), String((passed += minutes * 60_000)));
      renameSync(path("next"), path("passed"));
    },
  };
}
