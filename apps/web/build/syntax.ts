// Small rewrites of a module's text, guided by its syntax tree.
import { parseAst } from "rolldown/parseAst";

/** A node of an ESTree, as far as the plugins look into it. */
export interface Node {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly name?: string;
  readonly id?: Node | null;
  readonly key?: Node;
  readonly tag?: Node;
  readonly init?: Node | null;
  readonly left?: Node;
  readonly property?: Node;
  readonly expression?: Node;
  readonly quasi?: { readonly quasis: readonly (Node & { readonly value: { readonly raw: string } })[] };
}

export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Applies the edits that each node asks for. Where one lies inside another, the outer one wins. */
export function rewrite(code: string, editsOf: (node: Node) => Edit | readonly Edit[] | undefined): string {
  const edits: Edit[] = [];
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    if ("type" in value) edits.push(...[editsOf(value as Node) ?? []].flat());
    Object.values(value).forEach(visit);
  };
  visit(parseAst(code, { lang: "ts" }));

  let [result, done] = ["", 0];
  for (const { start, end, text } of edits.toSorted((first, second) => first.start - second.start)) {
    if (start < done) continue;
    result += code.slice(done, start) + text;
    done = end;
  }
  return result + code.slice(done);
}
