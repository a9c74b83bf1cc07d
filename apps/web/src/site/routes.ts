import { PartMissing } from "@wordnook/core/ports";
import { html } from "lit";
import type { View, Visit } from "./visit.ts";

type Open = (visit: Visit) => Promise<View>;

const ROUTES: Readonly<Record<string, Open>> = {
  "/": async (visit) => (await import("./views/front.ts")).openFront(visit),
  "/hangman": async (visit) => (await import("./views/play.ts")).openPlay("hangman", visit),
  "/salad": async (visit) => (await import("./views/play.ts")).openPlay("salad", visit),
  "/learn": async (visit) => (await import("./views/learn.ts")).openLearn(visit),
  "/scores": async (visit) => (await import("./views/scores.ts")).openScores(visit),
  "/make": async (visit) => (await import("./views/make.ts")).openMake(visit),
  "/embed": async (visit) => (await import("./views/embed.ts")).openEmbed(visit),
  "/open": async (visit) => (await import("./views/shared.ts")).openShared(undefined, visit),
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
  const { common, site } = visit.texts;
  try {
    if (!path.startsWith("/")) return await (await import("./views/shared.ts")).openShared(path, visit);
    return (await ROUTES[path]?.(visit)) ?? deadEnd(site.shell.notFound, html`<a href="#/">${site.shell.toFront}</a>`);
  } catch (cause) {
    const error = cause instanceof PartMissing ? cause : new PartMissing({ detail: String(cause) });
    return deadEnd(
      site.shell.notLoaded,
      html`<p>${common.errors.PartMissing(error, String)}</p>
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
