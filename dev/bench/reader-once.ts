// Reads one list and prints what that cost. The benchmark of the reader starts it for each run.
import { readFileSync } from "node:fs";
import { type GameKind, GAMES } from "@wordnook/core/games";
import { readList } from "@wordnook/core/lists";
import * as Effect from "effect/Effect";

export interface Reading {
  /** The number of entries, or the error's tag. */
  readonly outcome: number | string;
  /** Processor time. */
  readonly ms: number;
  /** How far the process's peak rose above what it held before. */
  readonly megabytes: number;
}

const [name, game] = process.argv.slice(2) as [string, GameKind];
const options = { use: GAMES[game].list, language: "en", name } as const;
const bytes = readFileSync(name);
// Loading the format's parser is no cost of the list.
await Effect.runPromise(Effect.ignore(readList(bytes.subarray(0, 200), options)));

const before = process.memoryUsage.rss();
const start = process.cpuUsage();
const outcome = await Effect.runPromise(
  Effect.match(readList(bytes, options), { onSuccess: ({ entries }) => entries.length, onFailure: ({ _tag }) => _tag }),
);
const { user, system } = process.cpuUsage(start);
const ms = (user + system) / 1000;
const reading: Reading = { outcome, ms, megabytes: (process.resourceUsage().maxRSS * 1024 - before) / 1e6 };
console.log(JSON.stringify(reading));
