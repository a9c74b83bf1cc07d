// KDE's vocabulary files, in both versions. Each language is a column, and each lesson a group.
import * as Effect from "effect/Effect";
import { cleanText } from "../../text/letters.ts";
import type { BadXml, NestedTooDeep, ReadOptions } from "../list.ts";
import { brief, type Table, withoutLoneGroup } from "../table.ts";
import { eachElement, type XmlElement } from "./markup.ts";

const MAX_LANGUAGES = 50;

interface Card {
  readonly id: string | undefined;
  readonly texts: readonly string[];
  readonly comment: string;
  /** Version 1 names the lesson on the card. Version 2 lists the cards in the lesson. */
  readonly lesson: string | undefined;
}

export function parseKvtml(xml: string, { name: file }: ReadOptions): Effect.Effect<Table, BadXml | NestedTooDeep> {
  return Effect.try({ try: () => tableOf(xml, file), catch: (error) => error as BadXml | NestedTooDeep });
}

function tableOf(xml: string, file: string | undefined): Table {
  const cards: Card[] = [];
  const languages: string[] = [];
  const lessonNames = new Map<XmlElement | string | undefined, string>();
  const lessonOfCard = new Map<string | undefined, XmlElement>();
  let [texts, comment]: [string[], string] = [[], ""];

  eachElement(xml, file, ({ name, attributes, parent, text }) => {
    const path = `${parent?.name}/${name}`;
    const id = Number(parent?.attributes.id ?? texts.length);
    if (path === "translation/text" && id < MAX_LANGUAGES) texts[id] = cleanText(text);
    else if ((path === "e/o" || path === "e/t") && texts.length < MAX_LANGUAGES) texts.push(cleanText(text));
    else if (path === "translation/comment") comment ||= cleanText(text);
    else if (path === "identifier/name" && id < MAX_LANGUAGES) languages[id] = cleanText(text);
    else if (path === "container/name") lessonNames.set(parent, brief(text));
    else if (path === "lesson/desc") lessonNames.set(attributes.no, brief(text));
    else if (path === "container/entry" && isInLessons(parent)) lessonOfCard.set(attributes.id, parent!);
    else if (path === "entries/entry" || path === "kvtml/e") {
      cards.push({ id: attributes.id, texts, comment, lesson: attributes.m });
      [texts, comment] = [[], ""];
    }
  });

  const width = cards.reduce((widest, card) => Math.max(widest, card.texts.length), 1);
  const padded = (cells: readonly string[]): string[] => Array.from({ length: width }, (_, at) => cells[at] ?? "");
  const rows = cards.map((card, index) => ({
    line: index + 1,
    cells: [...padded(card.texts), card.comment],
    group: lessonNames.get(card.lesson ?? lessonOfCard.get(card.id)),
  }));
  // Beside a translation, a comment is a remark on usage. On its own it is the clue.
  const header = width > 1 ? [...padded(languages), "comment"] : ["text", "clue"];
  return { layout: "data", header, hidden: new Set(width > 1 ? [width] : []), rows: withoutLoneGroup(rows) };
}

/** Word types and a learner's boxes are lists of cards too. */
function isInLessons(element: XmlElement | undefined): boolean {
  return element !== undefined && (element.name === "lessons" || isInLessons(element.parent));
}
