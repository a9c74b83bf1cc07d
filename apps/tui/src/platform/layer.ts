import { listsInFolder } from "@wordnook/core/list-files";
import { BuiltInLists } from "@wordnook/core/lists";
import type { Progress } from "@wordnook/core/progress";
import { Files, Rng, Store, systemRandom } from "@wordnook/core/services";
import * as Layer from "effect/Layer";
import { BUILT_IN_LISTS } from "./environment.ts";
import { readFile } from "./files.ts";
import { dataFolder, fileStore } from "./store.ts";

export type Platform = Files | BuiltInLists | Rng | Store;

/** What a command can ask for. */
export type Services = Platform | Progress;

/** What core needs from Node. */
export const nodeLayer: Layer.Layer<Platform> = Layer.mergeAll(
  Layer.succeed(Files, { read: (name) => readFile(name) }),
  Layer.succeed(BuiltInLists, listsInFolder(BUILT_IN_LISTS)),
  // Saves are written after every move, so only these other records wait for the disk.
  Layer.sync(Store, () => fileStore(dataFolder(), ["damaged", "results", "reviews", "exams"])),
  Layer.succeed(Rng, systemRandom),
);
