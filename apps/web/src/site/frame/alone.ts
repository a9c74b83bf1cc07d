// Shows a game alone, for an `<iframe>`: `#/frame/CODE`, or `#/frame/GAME?ATTRIBUTES` with the element's attributes.
import { GAME_KINDS, GAMES } from "@wordnook/core/games";
import * as Effect from "effect/Effect";
import { ELEMENTS } from "../../games/index.ts";
import { FRAME_PATH, routeOf } from "../address.ts";
import { openLink } from "../link.ts";
import { wantedLanguage } from "../preferences.ts";

async function showGame(): Promise<void> {
  const { path, query } = routeOf(location.hash);
  const name = path.slice(FRAME_PATH.length);
  const named = GAME_KINDS.find((kind) => kind === name);
  // The element itself explains a code that can't be opened, so any game will do for that.
  const linked = named ? undefined : await Effect.runPromise(Effect.orElseSucceed(openLink(name), () => undefined));
  const kind = named ?? linked?.game ?? GAME_KINDS[0]!;
  await ELEMENTS[kind].define();

  if (!named) query.set("code", name || path);
  if (linked?.title && !query.has("heading")) query.set("heading", linked.title);
  // As in the site's links, a region needs no list beside it.
  if (query.get("region") && !query.has("list")) query.set("list", "capitals");
  const game = document.createElement(GAMES[kind].tag);
  // An address may set the element's own attributes, but may not name a file for it to fetch.
  const { observedAttributes } = game.constructor as unknown as { observedAttributes: string[] };
  for (const [attribute, value] of query) {
    if (observedAttributes.includes(attribute) && attribute !== "src") game.setAttribute(attribute, value);
  }
  game.toggleAttribute("data-fit");

  const root = document.documentElement;
  root.lang = query.get("lang") ?? wantedLanguage();
  root.dataset.theme = query.get("theme") ?? "auto";
  root.classList.add("framed");
  document.body.replaceChildren(game);
}

addEventListener("hashchange", () => location.reload());
// As a classic script, this may run before the page has a body.
if (document.readyState === "loading") addEventListener("DOMContentLoaded", () => void showGame());
else void showGame();
