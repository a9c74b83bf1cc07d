// The page of a one-file game or a SCORM package, which core's make/html.ts writes. It runs before the element is defined.
import type { GameTypes, Round } from "@wordnook/core/engine";
import { fingerprint } from "@wordnook/core/services";
import { PAGE_HOOKS, type PageHooks } from "../platform/page-hooks.ts";
import { connectToPlatform } from "./platform.ts";

/** Browsers give all files on a disk one storage, or each its own. */
const STORAGE_KEY = "wordnook-file";

function setUp(first: Element): void {
  const menu = document.querySelector<HTMLSelectElement>("#puzzle");
  const codes = menu ? Array.from(menu.options, ({ value }) => value) : [first.getAttribute("code")!];
  const platform = "scorm" in document.body.dataset ? connectToPlatform(codes) : undefined;
  const lastPuzzle = item(`puzzle/${fingerprint(codes.join())}`);

  function prepare(game: Element, puzzle: number): Element {
    const code = codes[puzzle]!;
    game.setAttribute("code", code);
    if (!platform) game.setAttribute("storage-key", STORAGE_KEY);
    return Object.assign(game, { id: "game", [PAGE_HOOKS]: platform?.(puzzle) ?? keepingResult(code) });
  }

  if (menu) menu.selectedIndex = Number(lastPuzzle.get() ?? 0);
  prepare(first, menu?.selectedIndex ?? 0);
  menu?.addEventListener("change", () => {
    lastPuzzle.set(menu.selectedIndex);
    document.querySelector("#game")!.replaceWith(prepare(document.createElement(first.localName), menu.selectedIndex));
  });
  document.querySelector("#print")?.addEventListener("click", () => print());
}

/** The element saves a round only until it ends, but a finished puzzle should open at its card. */
function keepingResult(code: string): PageHooks {
  const finished = item<Round<GameTypes>>(`finished/${fingerprint(code)}`);
  return {
    restore: (dealt) => finished.get() ?? dealt,
    onChange(round, _, isFinished) {
      if (isFinished || round.moves.length > 0) finished.set(isFinished ? round : null);
    },
  };
}

/** Where storage is blocked the game still plays, and says itself that it can't save. */
function item<Value>(name: string): { get(): Value | null; set(value: Value | null): void } {
  const attempt = <Result>(use: (key: string) => Result): Result | null => {
    try {
      return use(`${STORAGE_KEY}-page/${name}`);
    } catch {
      return null;
    }
  };
  return {
    get: () => attempt((key) => JSON.parse(localStorage.getItem(key) ?? "null")),
    set: (value) => void attempt((key) => localStorage.setItem(key, JSON.stringify(value))),
  };
}

// The script also serves pages of other people's making.
const game = document.querySelector(".handout #game");
if (game) setUp(game);
