// KDE's vocabulary files, in both versions. Each language is a column, and each lesson a group.
import * as Effect from "effect/Effect";
import { cleanText } from "../../text/letters.ts";
import { brief, type Parser } from "../findings.ts";
import type { BadXml, NestedTooDeep } from "../list.ts";
import { readTable } from "../tables/read-table.ts";
import { type Table, withoutLoneGroup } from "../tables/table.ts";
import { eachElement, type XmlElement } from "./markup.ts";

const MAX_LANGUAGES = 50;

interface Card {
  readonly id: string | undefined;
  readonly texts: readonly (string | undefined)[];
  readonly comment: string;
  /** Version 1 names the lesson on the card. Version 2 lists the cards in the lesson. */
  readonly lesson: string | undefined;
}

export const read: Parser = (xml, options, findings) =>
  Effect.flatMap(
    Effect.try({ try: () => tableOf(xml, options.name), catch: (error) => error as BadXml | NestedTooDeep }),
    (table) => readTable(table, options, findings),
  );

function tableOf(xml: string, file: string | undefined): Table {
  const cards: Card[] = [];
  const languages: (string | undefined)[] = [];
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

  const hasTranslations = cards.some(({ texts: [, second] }) => second);
  const rows = cards.map(({ id, texts: [first = "", second, ...more], comment: hint, lesson }, index) => ({
    line: index + 1,
    // The comment is the clue of a word that has no translation.
    cells: [first, second || hint, ...more.map((text = "") => text)],
    group: lessonNames.get(lesson ?? lessonOfCard.get(id)),
  }));
  const header = hasTranslations ? Array.from(languages, (name = "") => name) : ["text", "clue"];
  return { origin: "data", header, rows: withoutLoneGroup(rows) };
}

/** Word types and a learner's boxes are lists of cards too. */
function isInLessons(element: XmlElement | undefined): boolean {
  return element !== undefined && (element.name === "lessons" || isInLessons(element.parent));
}
