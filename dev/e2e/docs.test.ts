import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { sandbox } from "../../apps/tui/src/testing/program.ts";
import { codeBlocks, PAGES, ROOT, textOf } from "./testing/docs.ts";

const ANIMALS = ["otter", "heron", "newt", "beaver", "walrus", "penguin"];

const commandsOf = (page) =>
  codeBlocks(page, "sh")
    .flatMap((block) => block.split("\n"))
    .map((line) => line.replace(/ +#.*/, ""));
const wordnookCommandsOf = (page) =>
  commandsOf(page).filter((line) => /^(echo .* \| )?(wordnook|npm start --) /.test(line));

test.each(PAGES.filter((page) => wordnookCommandsOf(page).length > 0))(
  "every command in %s runs as written",
  async (page) => {
    const { run, start, path } = sandbox({ "animals.txt": ANIMALS.join("\n") });
    await writeXlsxFile([["Word", "Clue"], ...ANIMALS.map((word) => [word, "swims"])]).toFile(path("animals.xlsx"));
    for (const command of wordnookCommandsOf(page)) {
      const [, input = "", rest] = /^(?:echo "(.*)" \| )?(?:wordnook|npm start --) (.*)/.exec(command);
      const args = rest.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
      // On a free port, since the usual one may be in use.
      if (args[0] === "web") {
        await start([...args, "--port", "0"]).waitFor("http://");
        continue;
      }
      expect({ command, ...(await run(args, input)) }).toMatchObject({ command, status: 0 });
    }
  },
);

test("every npm script that the docs name exists", () => {
  const scripts = ["package.json", "dev/package.json"].flatMap((file) => Object.keys(JSON.parse(textOf(file)).scripts));
  const named = PAGES.flatMap((page) => Array.from(textOf(page).matchAll(/npm run ([\w:]+)/g), ([, name]) => name));
  expect(named).toContain("bench");
  expect(named.filter((name) => !scripts.includes(name))).toEqual([]);
});

test("every link within the project leads somewhere, and the README leads to every page", () => {
  const linksOf = (page) =>
    Array.from(textOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)#"]+\.(?:md|png|html|tsx?|txt))/g), ([, path]) =>
      join(dirname(page), path),
    );
  expect(PAGES.flatMap(linksOf).filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  expect(PAGES.slice(1).filter((page) => !linksOf("README.md").includes(join(page)))).toEqual([]);
});
