import { GAME_KINDS, type GameKind } from "@wordnook/core/games";
import type { BuiltInLists } from "@wordnook/core/lists";
import type { DailyStatus } from "@wordnook/core/progress";
import { displayWidth } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import type { Messages } from "../messages/index.ts";
import { padEnd } from "../terminal/columns.ts";
import { nameOf } from "../terminal/input.ts";
import { paragraph, shortened, space, type StyledLine } from "../terminal/lines.ts";
import { type ScreenPage, SCROLL_BAR_WIDTH } from "../terminal/page.ts";
import { ACCENT, CHOSEN, GOOD, QUIET, STRONG } from "../terminal/style.ts";
import { chooseFrom, opens, selectedAfter } from "./choosing.ts";
import { keyHelp } from "./page.ts";
import { type Setting, SETTINGS, type Settings } from "./settings.ts";
import type { Stage } from "./stage.ts";

export interface MenuChoice {
  readonly kind: GameKind | "continue" | "earlier" | "learn" | "together" | "scores";
  readonly daily?: true;
}

/** What the menu tells of the player's progress. */
export interface Agenda {
  readonly canContinue: boolean;
  readonly dailies: Readonly<Partial<Record<GameKind, DailyStatus>>>;
  /** How many capitals are due. Absent while the reviews are being read. */
  readonly due?: number | undefined;
}

interface Item {
  readonly label: string;
  readonly about: string;
  /** Stands at the right of the label. */
  readonly note?: string | undefined;
  readonly choice?: MenuChoice;
  readonly setting?: Setting;
}

const LOGO = [
  "╷ ╷ ╷ ╭─╮ ┬─╮ ┬─╮ ╭╮╷ ╭─╮ ╭─╮ ╷╭╴",
  "│ │ │ │ │ ├┬╯ │ │ │││ │ │ │ │ ├┴╮",
  "╰─┴─╯ ╰─╯ ┴╰╴ ┴─╯ ╵╰╯ ╰─╯ ╰─╯ ╵ ╵",
].map((text) => [{ text, style: ACCENT }]);
const GAP: Item = { label: "", about: "" };
const ITEM_WIDTH = 64;
const VALUE_WIDTH = 28;
/** A setting with more values than this opens them as a list. */
const MOST_TO_STEP_THROUGH = 4;

/** Shows the menu until something is chosen, or the player quits. `agenda` is asked anew for every frame. */
export const showMenu = Effect.fnUntraced(function* (
  stage: Stage,
  settings: Settings,
  agenda: () => Agenda,
): Effect.fn.Return<MenuChoice | undefined, never, BuiltInLists> {
  const { messages } = stage.app;
  for (let selected = 0; ;) {
    const items = itemsOf(agenda(), messages);
    const page = menuPage(items, selected, settings, messages);
    const input = yield* stage.show(page, { isAnimated: agenda().due === undefined });
    const name = nameOf(input);
    if (name === "escape" || name === "q" || name === "Q") return undefined;

    const stops = items.flatMap((item, index) => (item === GAP ? [] : index));
    selected = selectedAfter(input, selected, stops);
    const { choice, setting, label } = items[selected]!;
    if (choice && opens(input, selected)) return choice;
    if (!setting) continue;
    yield* settings.loadLists(stage.app.language);
    const step = input.type === "pick" ? input.step : name === "left" ? -1 : name === "right" && 1;
    const offers = settings.offers(setting);
    if (step) settings.step(setting, step);
    else if (!opens(input, selected)) continue;
    else if (offers.length <= MOST_TO_STEP_THROUGH) settings.step(setting, 1);
    else {
      const value = yield* chooseFrom(stage, label, offers, settings.current(setting).value);
      if (value !== undefined) settings.set(setting, value);
    }
  }
});

function itemsOf({ canContinue, dailies, due }: Agenda, messages: Messages): Item[] {
  const { common, learn, progress, screens } = messages;
  const { about } = screens;
  const action = (kind: keyof typeof about & MenuChoice["kind"], label: string, note?: string): Item => ({
    label,
    note,
    about: about[kind],
    choice: { kind },
  });
  return [
    ...(canContinue ? [action("continue", screens.continue)] : []),
    ...GAME_KINDS.map((kind) => ({ label: messages[kind].title, about: messages[kind].about, choice: { kind } })),
    ...GAME_KINDS.map((kind): Item => ({
      label: `${common.daily} · ${messages[kind].title}`,
      note: dailyNote(dailies[kind], messages),
      about: about.daily,
      choice: { kind, daily: true },
    })),
    action("earlier", screens.earlier),
    action("learn", learn.title, due ? learn.counts.due(due) : undefined),
    action("together", messages.hangman.options.secret.label),
    action("scores", progress.scores),
    GAP,
    ...SETTINGS.map((setting) => ({ label: screens.settings[setting], about: about[setting], setting })),
  ];
}

function dailyNote(daily: DailyStatus | undefined, { common, screens }: Messages): string {
  const done = daily?.result && `${daily.result.won ? "✓" : "×"} ${screens.done}`;
  return [done, daily?.streak && common.streak(daily.streak)].filter(Boolean).join(" · ");
}

function menuPage(items: readonly Item[], selected: number, settings: Settings, messages: Messages): ScreenPage {
  const { screens } = messages;
  const { setting, about } = items[selected]!;
  return {
    title: "Wordnook",
    keys: [
      { keys: "↑↓", action: screens.choose },
      ...(setting ? [{ keys: "←→", action: screens.change }] : []),
      keyHelp("enter", screens.open, messages),
      keyHelp("escape", screens.quit, messages),
    ],
    blocks({ width, height }) {
      const itemWidth = Math.min(width - SCROLL_BAR_WIDTH, ITEM_WIDTH);
      const lines = items.map((item, index) =>
        item.setting
          ? settingLine(item.label, settings.current(item.setting).label, index, index === selected, itemWidth)
          : actionLine(item, index === selected, itemWidth),
      );
      const hasRoomForLogo = height >= lines.length + LOGO.length + 3;
      return [
        hasRoomForLogo ? LOGO : [],
        { kind: "list", lines, selected },
        paragraph(shortened(about, width), width, QUIET),
      ];
    },
  };
}

function marked(label: string, isSelected: boolean): string {
  return `${isSelected ? " ▸" : "  "} ${label}`;
}

function actionLine({ label, note }: Item, isSelected: boolean, width: number): StyledLine {
  const text = marked(label, isSelected);
  // In a narrow window a note loses its end, so the mark of a finished daily comes first.
  const room = width - displayWidth(text) - 2;
  const shown = note && room > 1 ? `${shortened(note, room)} ` : "";
  return [
    { text: padEnd(text, width - displayWidth(shown)), style: isSelected ? CHOSEN : STRONG },
    { text: shown, style: isSelected ? CHOSEN : GOOD },
  ];
}

function settingLine(label: string, value: string, index: number, isSelected: boolean, width: number): StyledLine {
  const valueWidth = Math.min(VALUE_WIDTH, Math.floor(width / 2) - 3);
  const shown = shortened(value, valueWidth);
  const centredValue = space(Math.floor((valueWidth - displayWidth(shown)) / 2)).text + shown;
  const [plain, arrow] = isSelected ? [CHOSEN, CHOSEN] : [undefined, ACCENT];
  return [
    { text: padEnd(marked(label, isSelected), width - valueWidth - 6), style: plain },
    { text: " ‹ ", style: arrow, press: { type: "pick", index, step: -1 } },
    { text: padEnd(centredValue, valueWidth), style: plain },
    { text: " › ", style: arrow, press: { type: "pick", index, step: 1 } },
  ];
}
