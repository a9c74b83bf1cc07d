import { GAME_KINDS } from "@wordnook/core/games";
import { type Language, languageOf, sentenceFor } from "@wordnook/core/locales";
// Starts the site: follows the address and the language, and keeps the frame and the current view drawn.
import * as Effect from "effect/Effect";
import { render } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { explain } from "./failures.ts";
import { drawFrame, type Announcement } from "./frame.ts";
import { passLetterOn } from "./game.ts";
import { ENGLISH, loadTexts, type Texts } from "./messages.ts";
import { workOffline } from "./offline/register.ts";
import { prefer, preference } from "./preferences.ts";
import { openView, routeOf } from "./routes.ts";
import { persistProgress } from "./saved.ts";
import { run, type Theme, THEMES, troubleListeners, type View } from "./visit.ts";

let shown: { language: Language; texts: Texts; path: string; view: View } | undefined;
let notices: readonly Announcement[] = [];
let isMenuOpen = false;
let leaving = new AbortController();

troubleListeners.add((trouble) => {
  // A game says itself that it can't save.
  const hasGame = ["/", ...GAME_KINDS.map((kind) => `/${kind}`)].includes(routeOf(location.hash).path);
  if (!hasGame || trouble._tag !== "CannotSave")
    announce({ text: ({ common }) => sentenceFor(common.troubles, trouble, String) });
});

function theme(): Theme {
  return THEMES.find((name) => name === preference("theme")) ?? "auto";
}

function wantedLanguage(): Language {
  return [preference("language") ?? "", ...navigator.languages].map(languageOf).find(Boolean) ?? "en";
}

function announce(notice: Announcement): void {
  notices = [...notices, notice];
  redraw();
}

function redraw(): void {
  document.documentElement.dataset.theme = theme();
  if (!shown) return;
  const { view, ...place } = shown;
  document.documentElement.lang = place.language;
  document.title = place.path === "/" ? `Wordnook · ${view.title}` : `${view.title} · Wordnook`;
  const frame = drawFrame(keyed(view, view.draw()), {
    ...place,
    theme: theme(),
    notices,
    isMenuOpen,
    onMenu() {
      isMenuOpen = !isMenuOpen;
      redraw();
    },
    onLanguage(language) {
      prefer("language", language);
      void show();
    },
    onTheme(chosen) {
      prefer("theme", chosen);
      redraw();
    },
    onDismiss(notice) {
      notices = notices.filter((other) => other !== notice);
      redraw();
    },
  });
  document.querySelector(".stalled")?.remove();
  render(frame, document.body);
}

/** The view before stays until the new one is ready, and a slow one never replaces a later one. */
async function show(): Promise<void> {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const { path, query } = routeOf(location.hash);
  const wanted = wantedLanguage();
  const { language, texts } = await run(
    Effect.match(loadTexts(wanted), {
      onSuccess: (loaded) => ({ language: wanted, texts: loaded }),
      onFailure(error) {
        announce({ text: (shownTexts) => explain(error, shownTexts), needsReload: true });
        return { language: "en" as const, texts: ENGLISH };
      },
    }),
  );
  const view = await openView(path, { language, texts, query, signal, theme, redraw });
  if (signal.aborted) return;
  shown = { language, texts, path, view };
  redraw();
}

persistProgress();
addEventListener("keydown", passLetterOn);
addEventListener("hashchange", async () => {
  isMenuOpen = false;
  await show();
  scrollTo(0, 0);
  document.querySelector("main")?.focus({ preventScroll: true });
});
redraw();
void show().then(() =>
  workOffline(import.meta.url, () => announce({ text: ({ site }) => site.shell.newBuild, needsReload: true })),
);
