import { join } from "node:path";
import * as Clock from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { listsInFolder } from "../../list-files.ts";
import { prepareGame } from "../engine/definition.ts";
import { openSeries, Series } from "../engine/series.ts";
import { hangman } from "../games/hangman/definition.ts";
import { salad } from "../games/salad/definition.ts";
import { BuiltInLists } from "../lists/built-in.ts";
import { Archive } from "../progress/archive.ts";
import { progressIn } from "../progress/rounds.ts";
import { Files, FileUnreadable } from "../services/files.ts";
import { Rng, seededRandom } from "../services/rng.ts";
import { Store, StoreFailed } from "../services/store.ts";

export const DAY = 24 * 60 * 60 * 1000;

/** Files in memory, a clock that moves only when told, seeded randomness and an archive that can be broken. */
export function newWorld({ files = {}, seed = "world" } = {}) {
  const records = new Map();
  const troubles = [];
  const state = { now: Date.UTC(2027, 2, 1, 9), isFull: false };
  const store = {
    names: (folder) =>
      Effect.sync(() =>
        [...records.keys()].filter((key) => key.startsWith(`${folder}/`)).map((key) => key.split("/")[1]),
      ),
    read: (folder, name) => Effect.sync(() => records.get(`${folder}/${name}`)),
    write: (folder, name, text) =>
      Effect.suspend(() =>
        state.isFull
          ? Effect.fail(new StoreFailed({ detail: "full" }))
          : Effect.sync(() => void records.set(`${folder}/${name}`, text)),
      ),
    remove: (folder, name) => Effect.sync(() => void records.delete(`${folder}/${name}`)),
    locate: (folder, name) => `${folder}/${name}`,
  };
  const systemClock = Effect.runSync(Clock.clockWith(Effect.succeed));
  const clock = Object.create(systemClock, {
    currentTimeMillisUnsafe: { value: () => state.now },
    currentTimeMillis: { value: Effect.sync(() => state.now) },
  });
  const services = progressIn(store, (trouble) => troubles.push(trouble)).pipe(
    Context.add(Rng, seededRandom(seed)),
    Context.add(Clock.Clock, clock),
    Context.add(Store, store),
    Context.add(BuiltInLists, listsInFolder(join(import.meta.dirname, "../../data"))),
    Context.add(Files, {
      read: (name) =>
        name in files
          ? Effect.succeed(new TextEncoder().encode(files[name]))
          : Effect.fail(new FileUnreadable({ name, reason: "missing" })),
    }),
  );
  const run = (effect) => Effect.runPromiseWith(services)(effect);
  const archive = Context.get(services, Archive);
  const open = async (game, words, options = {}, opening = {}, language = "en") =>
    run(openSeries(await run(prepareGame(game, { language, options, words })), opening));
  const start =
    (game) =>
    async (words, options = {}, language = "en", { after, ...opening } = {}) => {
      if (!after) return (await open(game, words, options, opening, language)).session;
      const source = await run(prepareGame(game, { language, options, words }));
      return (await run(new Series(after, source).advance())).session;
    };
  return {
    state,
    records,
    troubles,
    archive,
    run,
    fail: (effect) => run(Effect.flip(effect)),
    pass: (ms) => (state.now += ms),
    open,
    hangman: start(hangman),
    salad: start(salad),
    async guess(session, letters) {
      for (const letter of letters) await run(session.play(letter));
      return session;
    },
  };
}
