import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { htmlEnd, htmlSheet, htmlStart } from "./html.ts";
import { make as de } from "./messages/de.ts";
import { make as en } from "./messages/en.ts";

const asHtml = (page, script, messages) =>
  htmlStart({ ...page, paper: page.sheets[0] }, messages) +
  page.sheets.map(htmlSheet).join("") +
  htmlEnd(page.tag, script);
const sheets = [{ svg: "<svg></svg>", width: 612, height: 792, label: "", kind: "puzzle" }] as const;
const PAGE = {
  tag: "word-salad-game",
  title: "Word Search",
  codes: ["abc"],
  language: "en",
  sheets,
};

it("holds the game, a print button and the sheets, and fetches nothing", () => {
  const html = asHtml(PAGE, "", en);
  expect(html).toContain('<word-salad-game id="game" code="abc">');
  expect(html).toContain(">Print</button>");
  expect(html).toContain(`<div class="sheet">${sheets[0].svg}</div>`);
  expect(html).toContain("@page { size: 612pt 792pt;");
  expect(html).not.toMatch(/<select|Answer key|src=|href="(?!data:)|url\(/);
});

it("speaks the page's language, and has no print button without sheets", () => {
  const html = asHtml({ ...PAGE, tag: "hangman-game", title: "Galgenmännchen", language: "de", sheets: [] }, "", de);
  expect(html).toMatch(/<html lang="de">[^]*<title>Galgenmännchen<[^]*<hangman-game /);
  expect(html).not.toMatch(/<button|@media print/);
});

it("offers a menu of several puzzles", () => {
  expect(asHtml({ ...PAGE, codes: ["a", "b"] }, "", en)).toContain('<option value="b">Puzzle 2 of 2</option>');
});

it("keeps a title and a code as text", () => {
  const html = asHtml({ ...PAGE, title: "</title></script><b>Q&A", codes: ['"><b>', "b"] }, "", en);
  expect(html).toContain("<title>&lt;/title&gt;&lt;/script&gt;&lt;b&gt;Q&amp;A</title>");
  expect(html).not.toContain("<b>");
});

it("runs the script unchanged, whatever it holds", () => {
  const script = 'const a = "</ScRiPt><!--<script>", b = String.raw`\\</script>$&`, c = 1 </script/.lastIndex;';
  const [, inline] = /<script>\n([^]*?)<\/script/i.exec(asHtml(PAGE, script, en))!;
  expect(inline).not.toContain("<");
  const added: unknown[] = [];
  const head = { append: (element: unknown) => added.push(element) };
  runInNewContext(inline!, {
    document: { head, documentElement: {}, createElement: (tag: string) => ({ tag }) },
    window: {},
  });
  expect(added).toEqual([{ tag: "script", text: script }]);
});
