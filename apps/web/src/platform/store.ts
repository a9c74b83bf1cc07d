import { type Folder, type Store, StoreFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";

/** Progress in `localStorage`, one item a record, as `KEY/FOLDER/NAME`. Tabs so never write over each other. */
export function browserStore(key: string): Store["Service"] {
  const locate = (folder: Folder, name: string): string => `${key}/${folder}/${name}`;
  return {
    locate,
    names: (folder) =>
      withStorage((storage) => {
        const prefix = locate(folder, "");
        const names = Object.keys(storage).flatMap((item) =>
          item.startsWith(prefix) ? item.slice(prefix.length) : [],
        );
        // A name with a slash belongs to a longer key that starts like this one.
        return names.filter((name) => !name.includes("/"));
      }),
    read: (folder, name) => withStorage((storage) => storage.getItem(locate(folder, name)) ?? undefined),
    write: (folder, name, text) => withStorage((storage) => storage.setItem(locate(folder, name), text)),
    remove: (folder, name) => withStorage((storage) => storage.removeItem(locate(folder, name))),
  };
}

/** Where storage is blocked, even naming `localStorage` throws. */
function withStorage<Value>(use: (storage: Storage) => Value): Effect.Effect<Value, StoreFailed> {
  return Effect.suspend(() => {
    try {
      return Effect.succeed(use(localStorage));
    } catch (cause) {
      return Effect.fail(new StoreFailed({ detail: (cause as Error).name }));
    }
  });
}
