// The options that the menu offers. Their defaults, choices and clashes come from the games' option rows.
import { optionsOfGame } from "@wordnook/core/engine";
import { ALL_GAMES } from "@wordnook/core/games";
import { type BuiltInList, type BuiltInLists, loadCatalogue } from "@wordnook/core/lists";
import type { Language } from "@wordnook/core/locales";
import { appliesWith, type OptionTable, type OptionText, type TypedOptions, withOptions } from "@wordnook/core/options";
import * as Effect from "effect/Effect";
import type { Messages } from "../messages/index.ts";
import type { Offer } from "./choosing.ts";

export const SETTINGS = ["level", "list", "region", "picture", "directions", "shape"] as const;

export type Setting = (typeof SETTINGS)[number];

/** The row of the directions takes compass points too, and so has no choices of its own. */
const NAMED_DIRECTIONS = ["straight", "forward", "all"];
const ROWS: OptionTable = Object.assign({}, ...ALL_GAMES.map(optionsOfGame));

export class Settings {
  readonly #messages: Messages;
  /** Empty until `loadLists`, since reading them all would delay the menu. */
  #lists: readonly BuiltInList[] = [];
  /** The empty value leaves the choice to the game. */
  #chosen: Record<string, string> = {};

  constructor(messages: Messages) {
    this.#messages = messages;
    for (const setting of SETTINGS) this.#chosen[setting] = ROWS[setting]!.default ?? "";
  }

  /** Takes over the options of a game that the command line started, as far as the menu offers them. */
  adopt(options: TypedOptions): void {
    for (const setting of SETTINGS) {
      if (this.offers(setting).some(({ value }) => value === options[setting]))
        this.#chosen[setting] = String(options[setting]);
    }
  }

  /** Must have run before a setting is changed. */
  loadLists(language: Language): Effect.Effect<void, never, BuiltInLists> {
    return Effect.gen({ self: this }, function* () {
      if (this.#lists.length === 0) this.#lists = yield* Effect.orElseSucceed(loadCatalogue(language), () => []);
    });
  }

  /** What is set of the options in a table. */
  optionsFor(table: OptionTable): TypedOptions {
    return Object.fromEntries(Object.entries(this.#chosen).filter(([name, value]) => value && name in table));
  }

  current(setting: Setting): Offer<string> {
    return this.offers(setting).find(({ value }) => value === this.#chosen[setting])!;
  }

  offers(setting: Setting): Offer<string>[] {
    const { common, screens } = this.#messages;
    const row = ROWS[setting]!;
    const unset: Partial<Record<Setting, string>> = screens.unset;
    const texts: Readonly<Record<string, OptionText>>[] = [
      common,
      ...ALL_GAMES.map(({ kind }) => this.#messages[kind]),
    ].map(({ options }) => options);
    const labels = texts.find((own) => setting in own)?.[setting]?.choices ?? {};
    const offers =
      setting === "list"
        ? this.#lists.map(({ name, title, shelf, words }) => ({
            value: name,
            label: title,
            note: String(words).padStart(3),
            heading: common.shelves[shelf],
          }))
        : (row.choices ?? NAMED_DIRECTIONS).map((value) => ({ value, label: labels[value] ?? value }));
    return row.default ? offers : [{ value: "", label: unset[setting] ?? "" }, ...offers];
  }

  /** Sets what the value needs too, and empties a setting that no longer applies, as a region does beside animals. */
  set(setting: Setting, value: string): void {
    const needed = Object.entries((value && ROWS[setting]!.onlyWith) || {}).map(([name, own]) => [name, String(own)]);
    const chosen = withOptions(ROWS, this.#chosen, { ...Object.fromEntries(needed), [setting]: value });
    for (const other of SETTINGS) if (!appliesWith(ROWS[other]!, chosen)) chosen[other] = "";
    this.#chosen = chosen;
  }

  /** Goes on to the next value, or with -1 back to the one before. */
  step(setting: Setting, by: 1 | -1): void {
    const values = this.offers(setting).map(({ value }) => value);
    this.set(setting, values.at((values.indexOf(this.#chosen[setting]!) + by) % values.length)!);
  }
}
