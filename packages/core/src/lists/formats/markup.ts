// XML and HTML. Entities that a file declares itself are never expanded.
import { Parser } from "htmlparser2";
import { BadXml, MAX_DEPTH, NestedTooDeep } from "../list.ts";

export interface XmlElement {
  /** Without its namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly parent: XmlElement | undefined;
  /** Its own text, without that of its children. */
  text: string;
}

/** Visits each element at its end, and so after its children. Throws `BadXml` or `NestedTooDeep`. */
export function eachElement(xml: string, file: string | undefined, visit: (element: XmlElement) => void): void {
  if (xml.includes("<!ENTITY")) throw new BadXml({ file, fault: "entities" });
  let open: XmlElement | undefined;
  let depth = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > MAX_DEPTH) throw new NestedTooDeep({ file });
        open = { name: name.slice(name.indexOf(":") + 1), attributes, parent: open, text: "" };
      },
      ontext(text) {
        if (open) open.text += text;
      },
      onclosetag() {
        if (open) visit(open);
        open = open?.parent;
        depth--;
      },
    },
    { xmlMode: true },
  );
  parser.write(xml);
  if (open) throw new BadXml({ file, fault: "unclosed" });
}

/** Tags that stand within a word. Any other parts words, as `<br>` and `<div>` do. */
const INLINE = /^(a|b|i|u|s|em|strong|span|font|sub|sup|mark|code|small|ruby)$/;
const MAX_TAGS = 1000;
const UNSEEN = /^(style|script|rt)$/;

/** Gives a function that tells what a browser would show of a piece of HTML. All its calls share one parser. */
export function htmlReader(): (html: string) => string {
  let text = "";
  let isUnseen = false;
  const tag = (name: string, isStart: boolean): void => {
    if (UNSEEN.test(name)) isUnseen = isStart;
    else if (!INLINE.test(name)) text += " ";
  };
  const parser = new Parser({
    onopentagname: (name) => tag(name, true),
    onclosetag: (name) => tag(name, false),
    ontext: (piece) => {
      if (!isUnseen) text += piece;
    },
  });
  return (html) => {
    if (!/[<&]/.test(html)) return html;
    text = "";
    isUnseen = false;
    // The parser's cost grows with the square of the tags that are left open, and no card or line has this many.
    parser.parseComplete(html.length > MAX_TAGS ? html.split("<", MAX_TAGS).join("<") : html);
    return text;
  };
}
