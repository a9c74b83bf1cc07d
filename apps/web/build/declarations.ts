// The published types, and the custom-elements manifest that is read from their doc comments.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as analyzer from "@custom-elements-manifest/analyzer";

const TYPES = join(import.meta.dirname, "..", "src", "types");

/** The analyzer's own types leave these out. */
interface Analyzer {
  readonly ts: {
    createSourceFile(name: string, text: string, target: number, withParents: true, kind: number): object;
  };
  create(this: void, input: { modules: object[] }): { modules: Module[] };
}

interface Module {
  readonly path: string;
  readonly declarations: readonly { readonly name: string; readonly tagName?: string }[];
}

const [LATEST, TYPESCRIPT] = [99, 3];

export function writeDeclarations(dist: string): void {
  cpSync(TYPES, join(dist, "types"), { recursive: true });
  const { create, ts } = analyzer as unknown as Analyzer;
  const sources = readdirSync(TYPES).map((file) =>
    ts.createSourceFile(
      file.replace(".d.ts", ".js"),
      readFileSync(join(TYPES, file), "utf8"),
      LATEST,
      true,
      TYPESCRIPT,
    ),
  );
  const manifest = create({ modules: sources });
  const modules = manifest.modules.flatMap(asPublished);
  const json = JSON.stringify(
    { ...manifest, modules },
    (key, value) => (key === "inheritedFrom" ? undefined : value),
    2,
  );
  writeFileSync(join(dist, "custom-elements.json"), `${json}\n`);
}

/** The class that the two elements extend exists only as a type, so the manifest shows what they inherit as theirs. */
function asPublished(module: Module): object[] {
  const element = module.declarations.find(({ tagName }) => tagName);
  if (!element) return [];
  const declaration = { name: element.name, module: module.path };
  const exports = [
    { kind: "js", name: element.name, declaration },
    { kind: "custom-element-definition", name: element.tagName, declaration },
  ];
  return [
    { ...module, declarations: [{ ...element, superclass: { name: "HTMLElement", package: "global:" } }], exports },
  ];
}
