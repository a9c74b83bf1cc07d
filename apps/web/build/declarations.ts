// The custom-elements manifest, read from the classes' doc tags and their option tables, and the types that follow from it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as analyzer from "@custom-elements-manifest/analyzer";
import { COMMON_MESSAGES, type GameDefinition, optionsOfGame } from "@wordnook/core/engine";
import { ALL_GAMES, type AnyGame } from "@wordnook/core/games";
import { LIST_MESSAGES } from "@wordnook/core/lists";
import { flagOf, offeredIn, type OptionRow, type OptionText } from "@wordnook/core/options";

const SOURCE = join(import.meta.dirname, "..", "src");
const SHARED = readFileSync(join(SOURCE, "element", "published.ts"), "utf8");
const LATEST = 99;
const TYPESCRIPT = 3;

/** The analyzer's own types leave these out. */
interface Analyzer {
  readonly ts: {
    createSourceFile(name: string, text: string, target: number, withParents: true, kind: number): object;
  };
  create(this: void, input: { modules: object[] }): { modules: { declarations: Declaration[] }[] };
}

interface Item {
  readonly name: string;
  readonly kind?: "field" | "method";
  readonly description?: string;
  readonly type?: { readonly text: string };
}

interface Declaration extends Item, Partial<Record<"members" | "attributes" | "cssParts" | "cssProperties", Item[]>> {
  readonly tagName?: string;
}

export function writeDeclarations(dist: string): void {
  const [shared] = classesIn(SHARED);
  mkdirSync(join(dist, "types"));
  writeFileSync(join(dist, "types", "game-element.d.ts"), SHARED);
  const modules = ALL_GAMES.map((game) => {
    const own = classesIn(readFileSync(join(SOURCE, "games", game.kind, "element.ts"), "utf8")).find(
      ({ tagName }) => tagName,
    )!;
    const fields = optionFields(game).filter(({ name }) => !shared!.members!.some((member) => member.name === name));
    writeFileSync(join(dist, "types", `${game.tag}.d.ts`), typesOf(own, fields));
    return moduleOf(own, shared!, [...shared!.members!, ...fields]);
  });
  writeFileSync(
    join(dist, "custom-elements.json"),
    `${JSON.stringify({ schemaVersion: "1.0.0", modules }, null, 2)}\n`,
  );
}

function classesIn(source: string): Declaration[] {
  const { create, ts } = analyzer as unknown as Analyzer;
  return create({ modules: [ts.createSourceFile("element.ts", source, LATEST, true, TYPESCRIPT)] }).modules[0]!
    .declarations;
}

function optionFields(game: GameDefinition<AnyGame>): Item[] {
  const texts: Record<string, OptionText> = {
    ...COMMON_MESSAGES.en.options,
    ...LIST_MESSAGES.en.options,
    ...game.messages.en.options,
  };
  return Object.entries(offeredIn("element", optionsOfGame(game))).map(([name, row]) => ({
    kind: "field",
    name,
    description: `${texts[name]!.help}.`,
    type: { text: `${typeOf(row)} | undefined` },
  }));
}

function typeOf({ control, choices = [], placeholder = "" }: OptionRow): string {
  if (control === "switch") return "boolean";
  if (control === "choice") return choices.map((choice) => `"${choice}"`).join(" | ");
  return control === "number" || placeholder.split("|").includes("N") ? "string | number" : "string";
}

function typesOf({ name, tagName, description }: Declaration, fields: readonly Item[]): string {
  return `import type { GameElement } from "./game-element.js";

export type { GameEventMap } from "./game-element.js";

/** ${description} */
export declare class ${name} extends GameElement {
${fields.map((field) => `  /** ${field.description} */\n  ${field.name}?: ${field.type!.text};`).join("\n")}
}

declare global {
  interface HTMLElementTagNameMap {
    "${tagName}": ${name};
  }
}
`;
}

/** The shared class exists only as a type, so the manifest shows what it offers as each element's own. */
function moduleOf(
  { name, tagName, description, cssParts = [] }: Declaration,
  shared: Declaration,
  members: readonly Item[],
): object {
  const path = `${tagName}.js`;
  const attributes = members
    .filter(({ kind }) => kind === "field")
    .map((field) => ({
      name: flagOf(field.name),
      fieldName: field.name,
      description: field.description,
      type: field.type,
    }));
  const events = Array.from(
    SHARED.matchAll(/\/\*\* (.+) \*\/\s+"([a-z-]+)": (CustomEvent<[^>]*>);/g),
    ([, about, type, text]) => ({
      name: type,
      description: about,
      type: { text },
    }),
  );
  const element = {
    kind: "class",
    customElement: true,
    name,
    tagName,
    description,
    superclass: { name: "HTMLElement", package: "global:" },
    members,
    attributes: [...shared.attributes!, ...attributes],
    events,
    cssParts: [...shared.cssParts!, ...cssParts],
    cssProperties: shared.cssProperties,
  };
  const declaration = { name, module: path };
  const exports = [
    { kind: "js", name, declaration },
    { kind: "custom-element-definition", name: tagName, declaration },
  ];
  return { kind: "javascript-module", path, declarations: [element], exports };
}
