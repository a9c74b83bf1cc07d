// The form before a match and before each secret word.
import type { Lineup } from "@wordnook/core/games/hangman";
import { html, nothing, type TemplateResult } from "lit";
import type { Choices, Values } from "../form/choices.ts";
import { drawAlert, menu, tickBox } from "../form/fields.ts";
import type { Texts } from "../messages.ts";
import { saySetter } from "./scoreboard.ts";
import { lineupsFor, MISS_COUNTS, type TogetherState } from "./state.ts";

interface SetupForm {
  readonly texts: Texts;
  /** The names of the saved lists, by id. */
  readonly lists: Choices;
  readonly state: TogetherState;
  readonly fault: string | undefined;
  readonly set: (changes: Values) => void;
  readonly onStart: (secret: string, clue: string) => unknown;
  readonly onContinue: () => void;
  readonly onEnd: () => void;
}

/** Once a match has begun, its words and teams are fixed, and so are the rules of a list, whose rounds are dealt. */
export function drawSetup(setup: SetupForm): TemplateResult {
  const { texts, lists, state, fault, set, onStart, onContinue, onEnd } = setup;
  const { together } = texts.site;
  const { settings, match, words } = state;
  const hasBegun = match.played > 0 || words !== undefined;
  const isSecret = !settings.words;
  const canStart = isSecret || !hasBegun;
  const hasLists = Object.keys(lists).length > 0;
  const form = {
    texts,
    values: { ...settings, for: "hangman" },
    set,
    labels: { words: together.words, teams: together.teams, misses: texts.hangman.options.misses.label },
  };

  function submit(event: Event): void {
    event.preventDefault();
    const typed = (id: string): string => (event.target as Element).querySelector<HTMLInputElement>(id)?.value ?? "";
    onStart(typed("#secret"), typed("#clue"));
  }

  const nameOf = (lineup: Lineup): string =>
    lineup === "two-players" ? together.twoPlayers : lineup === 1 ? together.noTeams : together.teamCount(lineup);
  const lineups = Object.fromEntries(lineupsFor(settings).map((lineup) => [lineup, nameOf(lineup)]));
  const rules = html`${menu(form, "misses", Object.fromEntries(MISS_COUNTS.map((count) => [count, count])))}
  ${menu(form, "picture")} ${tickBox(form, "lowercase")} ${tickBox(form, "no-hints")}
  ${isSecret ? nothing : tickBox(form, "clues")}`;

  return html`<form class="fields" @submit=${submit}>
    ${hasBegun ? nothing : html`<p class="aside">${together.lead}</p>`}
    ${hasLists && !hasBegun ? menu(form, "words", { "": together.secretWord, ...lists }) : nothing}
    ${hasBegun ? nothing : menu(form, "teams", lineups)} ${isSecret ? secretFields(setup) : nothing} ${drawAlert(fault)}
    <div class="actions">
      ${words ? html`<button type="button" class="primary" @click=${onContinue}>${texts.site.play.continue}</button>` : nothing}
      ${canStart ? html`<button class=${words ? "" : "primary"}>${texts.hangman.secret.start}</button>` : nothing}
      ${hasBegun ? html`<button type="button" class="quiet" @click=${onEnd}>${together.end}</button>` : nothing}
    </div>
    ${canStart ? rules : nothing}
    <p class="aside">
      ${match.lineup === "two-players" ? together.rulesForTwo : together.rules}
      ${hasLists ? nothing : html`<a href="#/make">${together.makeList}</a>`}
    </p>
  </form>`;
}

/** `one-time-code` keeps a browser from offering to save the word. Showing it lets an input method work. */
function secretFields({ texts, state }: SetupForm): TemplateResult {
  const { together } = texts.site;
  const reveal = ({ target }: Event): void => {
    const { form, checked } = target as HTMLInputElement;
    form!.querySelector<HTMLInputElement>("#secret")!.type = checked ? "text" : "password";
  };
  const setter = saySetter(state.match, together);
  return html`${setter ? html`<p class="call" id="setter">${setter}</p>` : nothing}
    <div class="field" data-name="secret">
      <label for="secret">${texts.hangman.secret.label}</label>
      <input
        id="secret"
        type="password"
        dir="auto"
        autocomplete="one-time-code"
        autocapitalize="off"
        spellcheck="false"
        aria-describedby=${setter ? "setter" : nothing}
      />
      <label class="tick"><input type="checkbox" @change=${reveal} />${together.show}</label>
    </div>
    <div class="field" data-name="clue">
      <label for="clue">${together.clue}</label>
      <input id="clue" type="text" dir="auto" autocomplete="off" spellcheck="false" maxlength="200" />
    </div>`;
}
