import { GAME_KINDS, type GameKind } from "@wordnook/core/games";
import { lazily } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { Route } from "./address.ts";
import type { Page } from "./element.ts";
import { defineGame } from "./game.ts";
import { DeadEnd } from "./pages/dead-end.ts";

const PAGES: Readonly<Record<string, () => Promise<Page>>> = {
  "/": async () => new (await import("./pages/front.ts")).FrontPage(),
  ...Object.fromEntries(GAME_KINDS.map((game) => [`/${game}`, () => playPage(game)])),
  "/together": async () => new (await import("./together/page.ts")).TogetherPage(),
  "/learn": async () => new (await import("./learn/page.ts")).LearnPage(),
  "/scores": async () => new (await import("./pages/scores.ts")).ScoresPage(),
  "/make": async () => new (await import("./make/page.ts")).MakePage(),
  "/embed": async () => new (await import("./embed/page.ts")).EmbedPage(),
  "/help": async () => new (await import("./help/page.ts")).HelpPage(),
  "/open": () => sharedPage(undefined),
};

async function playPage(game: GameKind): Promise<Page> {
  const [{ PlayPage }] = await Promise.all([import("./pages/play.ts"), defineGame(game)]);
  return Object.assign(new PlayPage(), { game });
}

async function sharedPage(link: string | undefined): Promise<Page> {
  const { SharedPage } = await import("./pages/shared.ts");
  return Object.assign(new SharedPage(), { link });
}

/** A new element for a route. A path without a leading slash is a share code. */
export function createPage({ path, query }: Route): Effect.Effect<Page> {
  const create = path.startsWith("/") ? PAGES[path] : () => sharedPage(path);
  if (!create) return Effect.sync(() => new DeadEnd());
  return Effect.match(lazily(create), {
    onSuccess: (page) => Object.assign(page, { query }),
    onFailure: (failure) => Object.assign(new DeadEnd(), { failure }),
  });
}
