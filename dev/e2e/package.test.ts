import { execFileSync, spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { runInTerminal } from "../testkit/terminal.ts";
import { codeBlocks, ROOT } from "./testing/docs.ts";

const folder = mkdtempSync(join(tmpdir(), "wordnook-package-"));
const installed = join(folder, "node_modules", "wordnook");
const program = join(installed, "apps", "tui", "dist", "cli.js");
const env = { ...process.env, WORDNOOK_HOME: join(folder, "home"), LC_ALL: "C.UTF-8" };

const npm = (args, cwd = folder) =>
  execFileSync("npm", args, { cwd, env, encoding: "utf8", shell: process.platform === "win32" });
const node = (args, input = "") => execFileSync(process.execPath, args, { cwd: folder, env, input, encoding: "utf8" });

beforeAll(() => {
  npm(["pack", "--ignore-scripts", "--loglevel=error", "--pack-destination", folder], ROOT);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "animals.txt"), "otter\nheron\nnewt\n");
  npm(["install", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`]);
}, 300_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the command is linked and knows its version", () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(npm(["exec", "--no", "--", "wordnook", "--version"])).toContain(version);
});

test("both games play on their built-in lists", () => {
  expect(node([program, "hangman"], "/giveup\n")).toMatch(/The place is: .*\nYou lost!/);
  expect(node([program, "salad", "--lang", "de", "--list", "animals"], "/giveup\n")).toContain("Du hast verloren!");
});

test("the full screen opens", async () => {
  const terminal = runInTerminal([program], { env: { WORDNOOK_HOME: env.WORDNOOK_HOME }, cwd: folder });
  onTestFinished(() => terminal.kill());
  expect(await terminal.waitFor("Word Salad")).toContain("Hangman");
});

test("it writes a PDF and a page that plays offline", () => {
  for (const file of ["sheet.pdf", "sheet.html"]) node([program, "make", "animals.txt", "--out", file]);
  expect(readFileSync(join(folder, "sheet.pdf"), "latin1")).toMatch(/^%PDF-[^]*FontFile2/);
  expect(readFileSync(join(folder, "sheet.html"), "utf8")).toContain("customElements");
});

test("it serves the site, with the credits", async () => {
  const server = spawn(process.execPath, [program, "web", "--port", "0"], { cwd: folder, env });
  onTestFinished(() => void server.kill());
  const [address] = /http:\S+/.exec(String(await once(server.stdout, "data")));
  const text = async (path) => (await fetch(new URL(path, address))).text();
  expect(await text("")).toContain("<title>Wordnook");
  expect(await text("credits.txt")).toMatch(/GeoNames[^]*effect 4[^]*lit 3[^]*pdfkit/);
});

test.each(["README.md", "docs/library.md"])("the programs in %s run", (page) => {
  const programs = codeBlocks(page, "js");
  expect(programs.length).toBeGreaterThan(0);
  const outputs = programs.map((code) => node(["--input-type=module"], code));
  expect(outputs[0]).toMatch(/^(?:[A-Z](?: [A-Z]){11}\n){12}$/);
  expect(outputs).not.toContain("");
});

test("the library makes the files that the command writes, in Node and through a bundler", async () => {
  const cases = [
    { format: "pdf", solution: true, font: "school" },
    { format: "html" },
    { format: "csv", count: 2 },
    { format: "svg", for: "hangman", exercise: "gaps" },
    { format: "scorm", for: "hangman" },
  ];
  const source = `import { make } from "wordnook";
    export const files = await Promise.all(${JSON.stringify(cases)}.map((options) => make(["otter", "heron", "newt"], { ...options, seed: 7 })));`;
  writeFileSync(join(folder, "files.js"), source);
  await build({ cwd: folder, input: "files.js", platform: "browser", output: { dir: join(folder, "bundled") } });

  const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");
  const written = cases.map((options) => {
    const flags = Object.entries(options).flatMap(([key, value]) => [
      `--${key}`,
      ...(value === true ? [] : [`${value}`]),
    ]);
    return digest(
      execFileSync(process.execPath, [program, "make", "animals.txt", "--seed", "7", ...flags], {
        cwd: folder,
        env,
        stdio: "pipe",
      }),
    );
  });
  for (const path of ["./files.js", "./bundled/files.js"]) {
    const printing = `import { createHash } from "node:crypto"; import { files } from "${path}";
      console.log(files.map((file) => createHash("sha256").update(file).digest("hex")).join())`;
    expect(node(["--input-type=module"], printing).trim().split(",")).toEqual(written);
  }
});

test("the library reads Windows-1252 in Node too", () => {
  const reading = `import { readList } from "wordnook";
    console.log((await readList(Buffer.from("c\\x9cur", "latin1"), { encoding: "windows-1252" })).entries[0].text)`;
  expect(node(["--input-type=module"], reading)).toBe("cœur\n");
});

test("the library's types hold no table of options", () => {
  const types = join(installed, "packages", "core", "dist", "types");
  const files = readdirSync(types, { recursive: true }).filter((file) => file.endsWith(".d.ts"));
  expect(files.filter((file) => readFileSync(join(types, file), "utf8").includes("OptionRow"))).toEqual([]);
});

test("the three exports import, with types that pass a strict check", () => {
  const imports =
    'import "wordnook/hangman-game"; import "wordnook/word-salad-game"; import { generate, make } from "wordnook";';
  expect(node(["--input-type=module"], `${imports} console.log(typeof generate)`)).toBe("function\n");

  const uses = `${imports}
    const width: number = (await generate(["otter"], { shape: "heart" })).width;
    document.createElement("hangman-game").addEventListener("game-end", (event) => event.detail.score + width);
    document.createElement("word-salad-game").newGame();
    const file: Uint8Array = await make(["otter"], { format: "pdf", largePrint: true });
    // @ts-expect-error There is no such shape.
    await generate(["otter"], { shape: "blob" });`;
  writeFileSync(join(folder, "uses.ts"), uses);
  const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
  const check = spawnSync(process.execPath, [tsc, "--strict", "--noEmit", "--module", "nodenext", "uses.ts"], {
    cwd: folder,
    encoding: "utf8",
  });
  expect([check.stdout, check.status]).toEqual(["", 0]);
});

test("it holds no source, tests or maps, and no path of the machine that built it", () => {
  const files = readdirSync(installed, { recursive: true }).filter((file) => /\.\w+$/.test(file));
  expect(files.filter((file) => /(?<!\.d)\.ts$|\.test\.|\.map$|fixtures|lock\.(yaml|json)/.test(file))).toEqual([]);
  expect(files.filter((file) => readFileSync(join(installed, file), "utf8").includes(join(ROOT, "packages")))).toEqual(
    [],
  );
});

test("the lockfile names no registry", () => {
  expect(readFileSync(join(ROOT, "pnpm-lock.yaml"), "utf8")).not.toMatch(/https?:\/\//);
});
