import { GAME_KINDS } from "@wordnook/core/games";
import { lazily, type LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { Page } from "./element.ts";
import { type View, ViewPage, type Visit } from "./visit.ts";

function view(open: (visit: Visit) => Promise<View>): Page {
  return Object.assign(new ViewPage(), { open });
}

function either(tag: string, opener: string, module: object): Page {
  return customElements.get(tag) ? (document.createElement(tag) as Page) : view(Reflect.get(module, opener));
}

const PAGES: Readonly<Record<string, () => Promise<Page>>> = {
  "/": async () => view((await import("./pages/front.ts")).openFront),
  ...Object.fromEntries(
    GAME_KINDS.map((kind) => [
      `/${kind}`,
      async () => view((await import("./pages/play.ts")).openPlay.bind(null, kind)),
    ]),
  ),
  "/together": async () => view((await import("./together/page.ts")).openTogether),
  "/learn": async () => either("learn-page", "openLearn", await import("./learn/page.ts")),
  "/scores": async () => view((await import("./pages/scores.ts")).openScores),
  "/make": async () => either("make-page", "openMake", await import("./make/page.ts")),
  "/embed": async () => either("embed-page", "openEmbed", await import("./embed/page.ts")),
  "/open": async () => view((await import("./pages/shared.ts")).openShared.bind(null, undefined)),
};

export interface Route {
  readonly path: string;
  readonly query: URLSearchParams;
}

export function routeOf(hash: string): Route {
  const [, path, query] = /^#?([^?]*)\??(.*)$/s.exec(hash)!;
  return { path: path || "/", query: new URLSearchParams(query) };
}

/** A new element for a route, or nothing if there is no such page. A path without a leading slash is a share code. */
export function createPage({ path, query }: Route): Effect.Effect<Page | undefined, LoadFailed> {
  const create = path.startsWith("/")
    ? PAGES[path]
    : async () => view((await import("./pages/shared.ts")).openShared.bind(null, path));
  return create ? Effect.map(lazily(create), (page) => Object.assign(page, { query })) : Effect.undefined;
}
