// What stands on the full screen's pages of a lesson.
import { keysOfChoices, type Lesson, type QuestionStep, sayQuestion, sayVerdict } from "@wordnook/core/learn";
import type { App } from "../app.ts";
import type { TextField } from "../screens/field.ts";
import { worldMap } from "../screens/map.ts";
import { typed } from "../terminal/input.ts";
import { blankLines, centred, flow, paragraph, type Size, type StyledLine, wrap } from "../terminal/lines.ts";
import { type Block, SCROLL_BAR_WIDTH, scrolling } from "../terminal/page.ts";
import { ACCENT, BAD, GOOD, QUIET, STRONG } from "../terminal/style.ts";
import { choiceLines, countsLines } from "./tables.ts";

/** Kept for the field or the answer, so that the map stays in its place when one gives way to the other. */
const REPLY_ROWS = 4;
/** A field in its frame, and the empty row below it. */
const FIELD_ROWS = 4;
/** The empty rows between the map, the question, the reply and the counts. */
const GAPS = 3;
const CHOICE_GAP = 4;

/** `field` is given while the answer is to be typed. */
export function questionBlocks(
  app: App,
  lesson: Lesson,
  step: QuestionStep,
  field: TextField | undefined,
): (room: Size) => Block[] {
  const { kind, question } = step;
  const counts = lesson.isExam ? [] : countsLines(app, lesson);
  return ({ width, height }) => {
    const asked = paragraph(sayQuestion(lesson, question, app.messages.learn), width, STRONG);
    const said = replyTo(app, lesson, step, width);
    const reply = [...said, ...blankLines(REPLY_ROWS + 1 - (field ? FIELD_ROWS : 0) - said.length)];
    const foot = centred(counts.flatMap((text) => lines(text, width, QUIET)));
    const room = {
      width,
      height: height - asked.length - (field ? FIELD_ROWS : 0) - reply.length - foot.length - GAPS,
    };
    // Names on the map would give the answer away.
    const names = kind === "answered" ? lesson.topic.atlas : undefined;
    const map = question.place && !lesson.isExam ? worldMap(question.place, room, names) : [];
    return [map, asked, field?.block() ?? [], reply, room.height + GAPS >= 0 ? foot : []];
  };
}

function replyTo({ messages: { learn } }: App, lesson: Lesson, step: QuestionStep, width: number): StyledLine[] {
  const verdict = sayVerdict(lesson, step, learn);
  if (step.kind === "answered") {
    const said = lines(step.isRight ? `✓ ${verdict}` : verdict, width, step.isRight ? GOOD : ACCENT);
    return centred([...said, ...lines(step.question.place?.note ?? "", width)]);
  }
  const choices = "choices" in step && step.choices ? clickableChoices(step.choices, width) : [];
  if (step.kind === "asking") return centred([...lines(verdict, width, ACCENT), ...choices]);
  const offer = choices.length > 0 ? [...lines(learn.whichOne, width), [], ...choices] : [];
  return centred([...lines(verdict && `✗ ${verdict}`, width, BAD), ...offer]);
}

/** Side by side, as far as they fit. */
function clickableChoices(choices: readonly string[], width: number): StyledLine[] {
  const keys = keysOfChoices(choices);
  const items = choiceLines(choices).flatMap((text, index) =>
    wrap(text, width, STRONG).map((line) => line.map((span) => ({ ...span, press: typed(keys[index]!) }))),
  );
  return flow(items, width, CHOICE_GAP);
}

/** A table of any length between a heading and a few lines. Columns that do not fit run on as text. */
export function tableBlocks(
  heading: string,
  table: readonly string[],
  foot: readonly string[],
): (room: Size) => Block[] {
  let fitted: { readonly width: number; readonly rows: StyledLine[] } | undefined;
  return ({ width }) => {
    const fit = (text: string): StyledLine[] => {
      const rows = wrap(text, width - SCROLL_BAR_WIDTH);
      return rows.length === 1 ? [[{ text }]] : wrap(text.replace(/(?<=\S) {2,}/g, " · "), width - SCROLL_BAR_WIDTH);
    };
    // A long table is fitted once, and not after every key.
    if (fitted?.width !== width) fitted = { width, rows: table.flatMap(fit) };
    return [
      lines(heading, width, STRONG),
      scrolling(fitted.rows, table),
      centred(foot.flatMap((text) => lines(text, width))),
    ];
  };
}

/** A paragraph, or nothing for an empty text. */
const lines: typeof paragraph = (text, width, style) => (text ? paragraph(text, width, style) : []);
