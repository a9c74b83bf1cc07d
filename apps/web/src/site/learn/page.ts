import {
  type ExamPlace,
  type Lesson,
  LESSON_LIST,
  NEW_PER_DAY,
  type OpenedLesson,
  openLesson,
  sayStanding,
  titleOf,
} from "@wordnook/core/learn";
import { lower } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { html, nothing, type TemplateResult } from "lit";
import { type PageItem, pageItem } from "../../platform/page-item.ts";
// The Learn page: what is learnt and in which way, as the address and the form say.
import { explain } from "../failures.ts";
import { ON } from "../form/choices.ts";
import { menu, numberField, tickBox } from "../form/fields.ts";
import { defineGame } from "../game.ts";
import { entriesOf, namesOf, playableLists, type SavedList } from "../make/lists.ts";
import type { Texts } from "../messages.ts";
import { prefer, preference } from "../preferences.ts";
import { safekeeping } from "../safekeeping.ts";
import { run, type View, type Visit } from "../visit.ts";
import { drawLesson } from "./lesson.ts";
import { drawProgress } from "./progress.ts";

/** A miss comes back after minutes, perhaps while the page is still open. */
const DUE_CHECK_MS = 30_000;

const MODES = ["lesson", "exam", "progress"] as const;

type Mode = (typeof MODES)[number];

interface Settings {
  /** A saved list's id. Empty for the capitals. */
  readonly list: string;
  readonly region: string;
  readonly new: string;
  readonly reverse: string;
}

export async function openLearn(visit: Visit): Promise<View> {
  const { texts, query, redraw } = visit;
  const { learn } = texts;
  const mode = MODES.find((name) => query.has(name)) ?? "lesson";
  const [lists] = await Promise.all([run(playableLists), defineGame("hangman")]);
  let settings = settingsOf(query);
  let opened: (OpenedLesson & { readonly settings: Settings }) | undefined;
  let problem = "";
  const drawNote = safekeeping(visit);

  async function begin(): Promise<void> {
    const asked = settings;
    const outcome = await open(visit, mode, asked, lists);
    if (asked !== settings) return;
    problem = typeof outcome === "string" ? outcome : "";
    opened = typeof outcome === "string" ? undefined : { ...outcome, settings: asked };
    const place = mode === "exam" && examOf(asked).get();
    if (place) opened?.lesson.resumeExam(place);
    if (opened) prefer("learn", new URLSearchParams({ region: asked.region, new: asked.new }).toString());
  }

  function set(changes: Partial<Settings>): void {
    settings = { ...settings, ...changes };
    history.replaceState(null, "", addressOf(mode, settings));
    void begin().then(redraw);
  }

  function drawOptions(): TemplateResult {
    const form = { texts, values: { ...settings }, set, labels: { list: learn.list } };
    const topics = { "": texts.common.capitals, ...namesOf(lists) };
    return html`<div class="options">
      ${lists.length > 0 ? menu(form, "list", topics) : nothing} ${settings.list ? nothing : menu(form, "region")}
      ${mode === "lesson" ? numberField(form, "new") : nothing} ${tickBox(form, "reverse")}
    </div>`;
  }

  function drawTab(name: Mode): TemplateResult {
    const label = name === "lesson" ? learn.lesson : learn.options[name].label;
    return html`<a href=${addressOf(name, settings)} aria-current=${name === mode ? "page" : nothing}>${label}</a>`;
  }

  const timer = setInterval(() => {
    opened?.lesson.refresh();
    redraw();
  }, DUE_CHECK_MS);
  visit.signal.addEventListener("abort", () => clearInterval(timer));
  // Only other tabs cause this event. An exam is this tab's own, and goes on.
  const catchUp = ({ key }: StorageEvent): unknown =>
    mode !== "exam" && key?.includes("/reviews/") && begin().then(redraw);
  addEventListener("storage", catchUp, { signal: visit.signal });
  await begin();

  const draw = (): TemplateResult => {
    const lesson = opened?.lesson;
    // Every step of an exam is drawn, so a reload finds the last one.
    if (opened && lesson?.examPlace) examOf(opened.settings).set(lesson.examPlace);
    const leads = {
      lesson: settings.list ? learn.ownLead : learn.lead,
      exam: learn.examLead,
      progress: learn.progressLead,
    };
    return html`<div class="learn" data-mode=${mode}>
      <div class="headline">
        <h1>${lesson ? titleOf(lesson, learn) : learn.title}</h1>
        <p>${leads[mode]}</p>
      </div>
      <div class="table">
        <div class="study">
          <nav class="tabs" aria-label=${texts.site.shell.learn}>${MODES.map(drawTab)}</nav>
          <div role="alert">${problem ? html`<p class="note problem">${problem}</p>` : nothing}</div>
          ${lesson && (mode === "progress" ? drawProgress(lesson, visit) : drawLesson(lesson, visit))} ${drawNote()}
        </div>
        <div class="sidebar">
          ${lesson && mode !== "exam" ? drawStanding(lesson, texts) : nothing} ${drawOptions()}
          ${opened?.unasked ? html`<p class="aside">${learn.unasked(opened.unasked)}</p>` : nothing}
        </div>
      </div>
    </div>`;
  };
  return { title: learn.title, draw };
}

function examOf({ list, region, reverse }: Settings): PageItem<ExamPlace> {
  return pageItem(`wordnook-site/exam/${list || region}/${reverse}`, "sessionStorage");
}

/** Those in the address, else the region and the pace that were last chosen. */
function settingsOf(query: URLSearchParams): Settings {
  const remembered = new URLSearchParams(preference("learn"));
  const valueOf = (name: string): string | undefined => query.get(name) ?? remembered.get(name) ?? undefined;
  return {
    list: lower(query.get("list") ?? "").replace(/^capitals$/, ""),
    region: lower(valueOf("region") ?? "").trim(),
    new: valueOf("new") ?? String(NEW_PER_DAY),
    reverse: query.has("reverse") ? ON : "",
  };
}

/** It names even the whole world, as an empty region, since another tab may choose another. */
function addressOf(mode: Mode, { list, region, new: perDay, reverse }: Settings): string {
  const query = new URLSearchParams({ ...(list ? { list } : { region }), new: perDay });
  return [`#/learn?${query}`, ...(reverse ? ["reverse"] : []), ...(mode === "lesson" ? [] : [mode])].join("&");
}

/** The lesson, or what stands in its way. */
async function open(
  { language, texts }: Visit,
  mode: Mode,
  { list, region, new: perDay, reverse }: Settings,
  lists: readonly SavedList[],
): Promise<OpenedLesson | string> {
  const saved = lists.find(({ id }) => id === list);
  if (list && !saved) return texts.learn.noSuchList;
  const options = {
    region: (!list && region) || undefined,
    new: (mode === "lesson" && perDay) || undefined,
    reverse,
    exam: mode === "exam",
  };
  const opening = Effect.gen(function* () {
    return yield* openLesson({
      language,
      options,
      words: saved && (yield* entriesOf(saved, language, LESSON_LIST)),
    });
  });
  const result = await run(Effect.result(opening));
  return Result.isSuccess(result) ? result.success : explain(result.failure, texts);
}

function drawStanding(lesson: Lesson, { learn }: Texts): TemplateResult {
  const standing = lesson.standing();
  const lines = sayStanding(standing, learn);
  return html`<div class="standing">
    <progress aria-label=${lines[0]!} max=${standing.total} value=${standing.known}></progress>
    <ul>
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ul>
  </div>`;
}
