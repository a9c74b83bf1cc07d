import { GAME_KINDS, type GameKind } from "@wordnook/core/games";
import type { TypedOptions } from "@wordnook/core/options";
import { displayWidth } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import type { Messages } from "../messages/index.ts";
import { padEnd } from "../terminal/columns.ts";
import { type Input, nameOf } from "../terminal/input.ts";
import { centre, type Line, paragraph, shortened, type Size, space, stack } from "../terminal/lines.ts";
import { ACCENT, CHOSEN, QUIET, STRONG } from "../terminal/style.ts";
import { keyHelp, type Page } from "./page.ts";
import type { Stage } from "./stage.ts";

export interface Choice {
  readonly kind: GameKind | "continue" | "learn" | "scores" | "quit";
  readonly options: TypedOptions;
}

const SETTINGS = ["level", "list", "region", "picture"] as const;

type Setting = (typeof SETTINGS)[number];

interface Action {
  readonly label: string;
  readonly kind: Exclude<Choice["kind"], "quit">;
  readonly daily?: true;
}

type Item = Action | { readonly label: string; readonly setting: Setting };

const LOGO = [
  "╷ ╷ ╷ ╭─╮ ┬─╮ ┬─╮ ╭╮╷ ╭─╮ ╭─╮ ╷╭╴",
  "│ │ │ │ │ ├┬╯ │ │ │││ │ │ │ │ ├┴╮",
  "╰─┴─╯ ╰─╯ ┴╰╴ ┴─╯ ╵╰╯ ╰─╯ ╰─╯ ╵ ╵",
];
const VALUE_WIDTH = 17;
const STEPS: Readonly<Record<string, number>> = { up: -1, "S-tab": -1, down: 1, tab: 1 };

/** It remembers the settings from one visit to the next. */
export class Menu {
  readonly #messages: Messages;
  /** Each setting's values with their names. The empty value leaves the choice to the game. */
  readonly #values: Readonly<Record<Setting, Readonly<Record<string, string>>>>;
  readonly #chosen: Record<Setting, string> = { level: "normal", list: "", region: "", picture: "gallows" };

  /** `options` are those of the game that the command line started. */
  constructor(messages: Messages, options: TypedOptions = {}) {
    const { common, screens } = messages;
    this.#messages = messages;
    this.#values = {
      level: common.levels,
      list: { "": screens.usualList, ...common.lists },
      region: { "": screens.everywhere, ...common.regions },
      picture: messages.hangman.options.picture.choices,
    };
    for (const setting of SETTINGS) {
      const value = String(options[setting]);
      if (Object.hasOwn(this.#values[setting], value)) this.#chosen[setting] = value;
    }
  }

  choose(stage: Stage, canContinue: boolean): Effect.Effect<Choice> {
    return Effect.gen({ self: this }, function* () {
      for (let cursor = 0; ;) {
        const items = this.#items(canContinue);
        const input = yield* stage.show(this.#page(items, cursor));
        const name = nameOf(input) ?? "";
        if (name === "escape" || name === "q" || name === "Q") return { kind: "quit", options: {} } as const;

        const step = input.type === "wheel" ? input.down : (STEPS[name] ?? 0);
        cursor = input.type === "pick" ? input.index : (cursor + step + items.length) % items.length;
        const item = items[cursor]!;
        const isOpened = input.type === "pick" || name === "enter" || name === " ";
        if ("setting" in item) {
          if (name === "left" || (input.type === "pick" && input.isBackwards)) this.#change(item.setting, -1);
          else if (name === "right" || isOpened) this.#change(item.setting, 1);
        } else if (isOpened) return { kind: item.kind, options: { ...this.#options(), daily: item.daily } };
      }
    });
  }

  #options(): TypedOptions {
    const { level, list, region, picture } = this.#chosen;
    return { level, picture, list: list || undefined, region: region || undefined };
  }

  #change(setting: Setting, step: number): void {
    const chosen = this.#chosen;
    const values = Object.keys(this.#values[setting]);
    chosen[setting] = values.at((values.indexOf(chosen[setting]) + step) % values.length)!;
    // Only the capitals have regions, so the other setting gives way.
    if (setting === "list" && chosen.list !== "capitals") chosen.region = "";
    if (setting === "region" && chosen.list !== "") chosen.list = "capitals";
  }

  #items(canContinue: boolean): Item[] {
    const messages = this.#messages;
    const { common, learn, progress, screens } = messages;
    return [
      ...(canContinue ? [{ kind: "continue", label: screens.continue } as const] : []),
      ...GAME_KINDS.map((kind) => ({ kind, label: messages[kind].title })),
      ...GAME_KINDS.map((kind): Action => ({ kind, daily: true, label: `${common.daily} · ${messages[kind].title}` })),
      { kind: "learn", label: learn.title },
      { kind: "scores", label: progress.scores },
      ...SETTINGS.map((setting) => ({ setting, label: screens.settings[setting] })),
    ];
  }

  #page(items: readonly Item[], cursor: number): Page {
    const messages = this.#messages;
    const { screens } = messages;
    return {
      title: "Wordnook",
      keys: [
        { keys: "↑↓", action: screens.choose },
        "setting" in items[cursor]! ? { keys: "←→", action: screens.change } : keyHelp("enter", screens.open, messages),
        keyHelp("escape", screens.quit, messages),
      ],
      body: (room) => this.#body(items, cursor, room),
    };
  }

  #body(items: readonly Item[], cursor: number, { width, height }: Size): Line[] {
    const rowWidth = Math.min(width, 42);
    const rows = items.map((item, index) => this.#row(item, index, index === cursor, rowWidth));
    const list = stack([rows.slice(0, -SETTINGS.length), rows.slice(-SETTINGS.length)], height);
    const logo = LOGO.map((text) => [{ text, style: ACCENT }]);
    const about = paragraph(shortened(this.#about(items[cursor]!), width), width, QUIET);
    const hasRoom = height >= list.length + logo.length + 3;
    return hasRoom ? stack([centre(logo, width), centre(list, width), about], height) : centre(list, width);
  }

  #about(item: Item): string {
    const { about } = this.#messages.screens;
    if ("setting" in item) return about[item.setting];
    if (item.daily) return about.daily;
    const { kind } = item;
    return kind === "continue" || kind === "learn" || kind === "scores" ? about[kind] : this.#messages[kind].about;
  }

  #row(item: Item, index: number, isCurrent: boolean, width: number): Line {
    const pick: Input = { type: "pick", index };
    const label = `${isCurrent ? " ▸" : "  "} ${item.label}`;
    if (!("setting" in item)) return [{ text: padEnd(label, width), style: isCurrent ? CHOSEN : STRONG, press: pick }];

    const value = this.#values[item.setting][this.#chosen[item.setting]]!;
    const centred = space(Math.floor((VALUE_WIDTH - displayWidth(value)) / 2)).text + value;
    const [plain, arrow] = isCurrent ? [CHOSEN, CHOSEN] : [undefined, ACCENT];
    return [
      { text: padEnd(label, width - VALUE_WIDTH - 6), style: plain, press: pick },
      { text: " ‹ ", style: arrow, press: { ...pick, isBackwards: true } },
      { text: padEnd(centred, VALUE_WIDTH), style: plain, press: pick },
      { text: " › ", style: arrow, press: pick },
    ];
  }
}
