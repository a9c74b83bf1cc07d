// The page of a one-file game or a SCORM package, which core's make/html.ts writes. It runs before the element is defined.
import { fingerprint } from "@wordnook/core/services";
import { PAGE_HOOKS } from "../platform/page-hooks.ts";
import { pageItem } from "../platform/page-item.ts";
import { connectToPlatform } from "./platform.ts";

/** Browsers give all files on a disk one storage, or each its own. */
const STORAGE_KEY = "wordnook-file";

/** What a learning platform's own bar may cover of the window, in pixels. */
const PLATFORM_BAR = 72;

/** The outermost window of the same origin. */
function outermost(view: Window): Window {
  return view.frameElement ? outermost(view.parent) : view;
}

/** Moodle's frame is taller than a laptop's window, and starts far down its page. */
function bringIntoView(game: HTMLElement): void {
  const screen = game.closest<HTMLElement>(".screen")!;
  screen.style.maxHeight = `${Math.max(320, outermost(window).innerHeight - PLATFORM_BAR)}px`;
  screen.scrollIntoView({ block: "nearest" });
}

/** Stands beside "Play again", or a pupil who has finished one puzzle of several would take that for all. */
function buttonTo(menu: HTMLSelectElement, puzzle: number): HTMLElement {
  const button = Object.assign(document.createElement("button"), {
    slot: "onward",
    textContent: `${menu.options[puzzle]!.text} →`,
  });
  button.addEventListener("click", () => {
    menu.selectedIndex = puzzle;
    menu.dispatchEvent(new Event("change"));
  });
  return button;
}

function setUp(first: HTMLElement): void {
  const menu = document.querySelector<HTMLSelectElement>("#puzzle");
  const codes = menu ? Array.from(menu.options, ({ value }) => value) : [first.getAttribute("code")!];
  const platform = "scorm" in document.body.dataset ? connectToPlatform(codes) : undefined;
  const lastPuzzle = pageItem(`${STORAGE_KEY}-page/puzzle/${fingerprint(codes.join())}`);

  function prepare(game: Element, puzzle: number): Element {
    const code = codes[puzzle]!;
    game.setAttribute("code", code);
    game.toggleAttribute("data-fit", true);
    if (!platform) game.setAttribute("storage-key", STORAGE_KEY);
    if (menu && puzzle + 1 < codes.length) game.append(buttonTo(menu, puzzle + 1));
    return Object.assign(game, { id: "game", [PAGE_HOOKS]: platform?.(puzzle) });
  }

  if (menu) menu.selectedIndex = Number(lastPuzzle.get() ?? 0);
  prepare(first, menu?.selectedIndex ?? 0);
  const begin = (): void => {
    if (platform) bringIntoView(first);
    first.focus({ preventScroll: true });
  };
  first.addEventListener("game-start", begin, { once: true });
  menu?.addEventListener("change", () => {
    lastPuzzle.set(menu.selectedIndex);
    document.querySelector("#game")!.replaceWith(prepare(document.createElement(first.localName), menu.selectedIndex));
  });
  // The focus moves before the letter is typed, so nobody has to click the game first.
  addEventListener("keydown", ({ key, target }) => {
    if (target === document.body && /^\p{L}$/u.test(key)) document.querySelector<HTMLElement>("#game")!.focus();
  });
  document.querySelector("#print")?.addEventListener("click", () => print());
}

// The script also serves pages of other people's making.
const game = document.querySelector<HTMLElement>(".handout #game");
if (game) setUp(game);
