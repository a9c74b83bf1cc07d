import { GAME_KINDS, type GameKind } from "@wordnook/core/games";
import type { BuiltInList } from "@wordnook/core/lists";
import type { TypedOptions } from "@wordnook/core/options";
import type { DailyStanding } from "@wordnook/core/progress";
import { displayWidth } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import type { Messages } from "../messages/index.ts";
import { padEnd } from "../terminal/columns.ts";
import { type Input, nameOf } from "../terminal/input.ts";
import { centre, type Line, paragraph, shortened, type Size, space, stack } from "../terminal/lines.ts";
import { ACCENT, CHOSEN, GOOD, QUIET, STRONG } from "../terminal/style.ts";
import { keyHelp, type ScreenPage } from "./page.ts";
import type { Stage } from "./stage.ts";

export interface Choice {
  readonly kind: GameKind | "continue" | "learn" | "together" | "scores" | "quit";
  readonly options: TypedOptions;
}

/** What the menu tells of the player's progress. */
export interface Agenda {
  readonly dailies: Readonly<Partial<Record<GameKind, DailyStanding>>>;
  /** Absent while the reviews are being read. */
  readonly due?: number;
}

const SETTINGS = ["level", "list", "region", "picture"] as const;

type Setting = (typeof SETTINGS)[number];

interface Action {
  readonly label: string;
  readonly kind: Exclude<Choice["kind"], "quit">;
  readonly daily?: true;
  /** Stands at the right of the label. */
  readonly note?: string | undefined;
}

type Item = Action | { readonly label: string; readonly setting: Setting };

const LOGO = [
  "╷ ╷ ╷ ╭─╮ ┬─╮ ┬─╮ ╭╮╷ ╭─╮ ╭─╮ ╷╭╴",
  "│ │ │ │ │ ├┬╯ │ │ │││ │ │ │ │ ├┴╮",
  "╰─┴─╯ ╰─╯ ┴╰╴ ┴─╯ ╵╰╯ ╰─╯ ╰─╯ ╵ ╵",
];
const ROW_WIDTH = 64;
const VALUE_WIDTH = 17;
const STEPS: Readonly<Record<string, number>> = { up: -1, "S-tab": -1, down: 1, tab: 1 };

/** It remembers the settings from one visit to the next. */
export class Menu {
  readonly #messages: Messages;
  /** Each setting's values with their names. The empty value leaves the choice to the game. */
  readonly #values: Readonly<Record<Setting, Readonly<Record<string, string>>>>;
  readonly #chosen: Record<Setting, string> = { level: "normal", list: "", region: "", picture: "gallows" };

  /** `options` are those of the game that the command line started. */
  constructor(messages: Messages, lists: readonly BuiltInList[], options: TypedOptions = {}) {
    const { common, screens } = messages;
    this.#messages = messages;
    this.#values = {
      level: common.levels,
      list: { "": screens.usualList, ...Object.fromEntries(lists.map(({ name, title }) => [name, title])) },
      region: { "": screens.everywhere, ...common.regions },
      picture: messages.hangman.options.picture.choices,
    };
    for (const setting of SETTINGS) {
      const value = String(options[setting]);
      if (Object.hasOwn(this.#values[setting], value)) this.#chosen[setting] = value;
    }
  }

  choose(stage: Stage, canContinue: boolean, agenda: () => Agenda): Effect.Effect<Choice> {
    return Effect.gen({ self: this }, function* () {
      for (let cursor = 0; ;) {
        const items = this.#items(canContinue, agenda());
        const input = yield* stage.show(this.#page(items, cursor), { isAnimated: agenda().due === undefined });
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

  #items(canContinue: boolean, { dailies, due }: Agenda): Item[] {
    const messages = this.#messages;
    const { common, learn, progress, screens } = messages;
    return [
      ...(canContinue ? [{ kind: "continue", label: screens.continue } as const] : []),
      ...GAME_KINDS.map((kind) => ({ kind, label: messages[kind].title })),
      ...GAME_KINDS.map((kind): Action => ({
        kind,
        daily: true,
        label: `${common.daily} · ${messages[kind].title}`,
        note: noteOn(dailies[kind], messages),
      })),
      { kind: "learn", label: learn.title, note: due ? learn.counts.due(due) : undefined },
      { kind: "together", label: messages.hangman.options.secret.label },
      { kind: "scores", label: progress.scores },
      ...SETTINGS.map((setting) => ({ setting, label: screens.settings[setting] })),
    ];
  }

  #page(items: readonly Item[], cursor: number): ScreenPage {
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
    const rowWidth = Math.min(width, ROW_WIDTH);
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
    return kind === "continue" || kind === "learn" || kind === "together" || kind === "scores"
      ? about[kind]
      : this.#messages[kind].about;
  }

  #row(item: Item, index: number, isCurrent: boolean, width: number): Line {
    const pick: Input = { type: "pick", index };
    const label = `${isCurrent ? " ▸" : "  "} ${item.label}`;
    if (!("setting" in item)) {
      // In a narrow window a note loses its end, so the mark of a finished daily comes first.
      const room = width - displayWidth(label) - 2;
      const note = item.note && room > 1 ? `${shortened(item.note, room)} ` : "";
      return [
        { text: padEnd(label, width - displayWidth(note)), style: isCurrent ? CHOSEN : STRONG, press: pick },
        { text: note, style: isCurrent ? CHOSEN : GOOD, press: pick },
      ];
    }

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

function noteOn(daily: DailyStanding | undefined, { common, screens }: Messages): string {
  const done = daily?.result && `${daily.result.won ? "✓" : "×"} ${screens.done}`;
  return [done, daily?.streak && common.streak(daily.streak)].filter(Boolean).join(" · ");
}
