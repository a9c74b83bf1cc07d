import { GAME_KINDS } from "@wordnook/core/games";
import { LoadFailed } from "@wordnook/core/services";
import { html } from "lit";
import { explain } from "./failures.ts";
import type { View, Visit } from "./visit.ts";

type Open = (visit: Visit) => Promise<View>;

const ROUTES: Readonly<Record<string, Open>> = {
  "/": async (visit) => (await import("./pages/front.ts")).openFront(visit),
  ...Object.fromEntries(
    GAME_KINDS.map((kind): [string, Open] => [
      `/${kind}`,
      async (visit) => (await import("./pages/play.ts")).openPlay(kind, visit),
    ]),
  ),
  "/together": async (visit) => (await import("./together/page.ts")).openTogether(visit),
  "/learn": async (visit) => (await import("./learn/page.ts")).openLearn(visit),
  "/scores": async (visit) => (await import("./pages/scores.ts")).openScores(visit),
  "/make": async (visit) => (await import("./make/page.ts")).openMake(visit),
  "/embed": async (visit) => (await import("./embed/page.ts")).openEmbed(visit),
  "/open": async (visit) => (await import("./pages/shared.ts")).openShared(undefined, visit),
};

export interface Route {
  readonly path: string;
  readonly query: URLSearchParams;
}

export function routeOf(hash: string): Route {
  const [, path, query] = /^#?([^?]*)\??(.*)$/s.exec(hash)!;
  return { path: path || "/", query: new URLSearchParams(query) };
}

/** A path without a leading slash is a share code. */
export async function openView(path: string, visit: Visit): Promise<View> {
  const { site } = visit.texts;
  try {
    if (!path.startsWith("/")) return await (await import("./pages/shared.ts")).openShared(path, visit);
    return (await ROUTES[path]?.(visit)) ?? deadEnd(site.shell.notFound, html`<a href="#/">${site.shell.toFront}</a>`);
  } catch (cause) {
    const error = cause instanceof LoadFailed ? cause : new LoadFailed({ detail: String(cause) });
    return deadEnd(
      site.shell.notLoaded,
      html`<p>${explain(error, visit.texts)}</p>
        <button class="primary" @click=${() => location.reload()}>${site.shell.reload}</button>`,
    );
  }
}

function deadEnd(title: string, wayOut: unknown): View {
  return {
    title,
    draw: () =>
      html`<div class="headline">
        <h1>${title}</h1>
        ${wayOut}
      </div>`,
  };
}
