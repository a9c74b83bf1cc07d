import { readFileSync } from "node:fs";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { prepareHangman } from "../hangman/deal.ts";
import { Files, FileUnreadable, Shelf, StoreFailed, Time } from "../ports.ts";
import { Archive } from "../progress/archive.ts";
import { Rng, seededRandom } from "../rng.ts";
import { startSession } from "../round/start.ts";
import { prepareSalad } from "../salad/deal.ts";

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
  const archive = new Archive(store, (trouble) => troubles.push(trouble));
  const services = Context.make(Rng, seededRandom(seed)).pipe(
    Context.add(Time, { now: () => state.now, dayOf: (moment) => new Date(moment).toISOString().slice(0, 10) }),
    Context.add(Shelf, {
      read: (path) => Effect.sync(() => readFileSync(new URL(`../../data/${path}`, import.meta.url))),
    }),
    Context.add(Files, {
      read: (name) =>
        name in files
          ? Effect.succeed(new TextEncoder().encode(files[name]))
          : Effect.fail(new FileUnreadable({ name, reason: "missing" })),
    }),
  );
  const run = (effect) => Effect.runPromiseWith(services)(effect);
  const start =
    (prepare) =>
    async (words, options = {}, language = "en") => {
      const dealer = await run(prepare({ language, options, words }));
      return run(startSession(dealer, archive));
    };
  return {
    state,
    records,
    troubles,
    archive,
    run,
    fail: (effect) => run(Effect.flip(effect)),
    pass: (ms) => (state.now += ms),
    hangman: start(prepareHangman),
    salad: start(prepareSalad),
    async guess(session, letters) {
      for (const letter of letters) await run(session.play(letter));
      return session;
    },
  };
}
