import { join } from "node:path";
import { Files, Shelf, Time } from "@wordnook/core/ports";
import { Rng } from "@wordnook/core/rng";
import { localClock } from "@wordnook/core/round/time";
import * as Context from "effect/Context";
import type { Services } from "../app.ts";
import { readFile } from "./files.ts";
import { BUILT_IN_LISTS } from "./paths.ts";

export const services: Context.Context<Services> = Context.make(Files, { read: (name) => readFile(name) }).pipe(
  Context.add(Shelf, { read: (path) => readFile(join(BUILT_IN_LISTS, path)) }),
  // Node seeds Math.random from the system. Nothing here is a secret, and node:crypto would slow every start.
  Context.add(Rng, { below: (limit) => Math.floor(Math.random() * limit) }),
  Context.add(Time, localClock(Date.now)),
);
