import { MISSES, TEAM_COUNTS } from "@wordnook/core/games/hangman";
import { html, nothing, type TemplateResult } from "lit";
import { ON } from "../form/choices.ts";
// The form before each word: the secret or a saved list, the teams, and the rules.
import { menu, tickBox } from "../form/fields.ts";
import { namesOf, type SavedList } from "../make/lists.ts";
import type { Texts } from "../messages.ts";
import type { TogetherMessages } from "./messages/en.ts";

/** What the form keeps from one word to the next. `words` is a saved list's id, or empty for a secret word. */
export type Settings = Readonly<
  Record<"words" | "teams" | "misses" | "picture" | "lowercase" | "no-hints" | "clues", string>
>;

interface SetupForm {
  readonly texts: Texts;
  readonly together: TogetherMessages;
  readonly lists: readonly SavedList[];
  readonly settings: Settings;
  readonly fault: string | undefined;
  readonly set: (changes: Partial<Settings>) => void;
  readonly start: (secret: string, clue: string) => unknown;
}

const MISS_COUNTS = Array.from({ length: MISSES.most - MISSES.least + 1 }, (_, index) => String(MISSES.least + index));
const MISS_CHOICES = Object.fromEntries(MISS_COUNTS.map((count) => [count, count]));

const USUAL_SETTINGS: Settings = {
  words: "",
  teams: "1",
  misses: String(MISSES.usual),
  picture: "gallows",
  lowercase: "",
  "no-hints": "",
  clues: ON,
};

/** A saved list brings the rules that were chosen for it on Make. */
export function settingsFor(list: SavedList | undefined, before = USUAL_SETTINGS): Settings {
  if (!list) return { ...before, words: "" };
  const { misses = "", picture = before.picture, lowercase = "", "no-hints": noHints = "" } = list.values;
  return {
    ...before,
    words: list.id,
    misses: MISS_CHOICES[misses] ?? before.misses,
    picture,
    lowercase,
    "no-hints": noHints,
  };
}

export function drawSetup(setup: SetupForm): TemplateResult {
  const { texts, together, lists, settings, fault, set, start } = setup;
  const { options, secret } = texts.hangman;
  const { misses, picture, lowercase } = options;
  const labels = {
    words: together.words,
    teams: together.teams,
    misses: misses.label,
    picture: picture.label,
    lowercase: lowercase.label,
    clues: together.showClues,
  };
  const form = { texts, values: settings, set, labels };

  function submit(event: Event): void {
    event.preventDefault();
    const typed = (id: string): string => (event.target as Element).querySelector<HTMLInputElement>(id)?.value ?? "";
    start(typed("#secret"), typed("#clue"));
  }

  const sources = { "": together.secretWord, ...namesOf(lists) };
  const teams = TEAM_COUNTS.map((count) => [count, count === 1 ? together.noTeams : together.teamCount(count)]);
  return html`<form class="fields" @submit=${submit}>
    <p class="aside">${together.lead}</p>
    ${lists.length > 0 ? menu(form, "words", sources) : nothing}
    ${settings.words === "" ? secretFields(setup) : nothing} ${menu(form, "teams", Object.fromEntries(teams))}
    ${menu(form, "misses", MISS_CHOICES)}
    <div role="alert">${fault ? html`<p class="note problem">${fault}</p>` : nothing}</div>
    <div class="actions"><button class="primary">${secret.start}</button></div>
    ${menu(form, "picture", picture.choices)} ${tickBox(form, "lowercase")} ${tickBox(form, "no-hints")}
    ${settings.words === "" ? nothing : tickBox(form, "clues")}
    <p class="aside">
      ${together.rules} ${lists.length === 0 ? html`<a href="#/make">${together.makeList}</a>` : nothing}
    </p>
  </form>`;
}

/** `one-time-code` keeps a browser from offering to save the word. Showing it lets an input method work. */
function secretFields({ texts, together }: SetupForm): TemplateResult {
  const reveal = ({ target }: Event): void => {
    const { form, checked } = target as HTMLInputElement;
    form!.querySelector<HTMLInputElement>("#secret")!.type = checked ? "text" : "password";
  };
  return html`<div class="field" data-name="secret">
      <label for="secret">${texts.hangman.secret.label}</label>
      <input
        id="secret"
        type="password"
        dir="auto"
        autocomplete="one-time-code"
        autocapitalize="off"
        spellcheck="false"
      />
      <label class="tick"><input type="checkbox" @change=${reveal} />${together.show}</label>
    </div>
    <div class="field" data-name="clue">
      <label for="clue">${together.clue}</label>
      <input id="clue" type="text" dir="auto" autocomplete="off" spellcheck="false" maxlength="200" />
    </div>`;
}
