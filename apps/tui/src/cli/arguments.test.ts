import { readFileSync } from "node:fs";
import { LANGUAGES } from "@wordnook/core/locales";
import { flagOf } from "@wordnook/core/options";
import { expect, test } from "vitest";
import { sandbox } from "../testing/program.ts";
import { COMMAND_NAMES, optionsOf } from "./commands.ts";

test.each([
  ["hangmn", 'Unknown command "hangmn". Did you mean "wordnook hangman"?'],
  ["mkae", 'Did you mean "wordnook make"?'],
  ["words.txt", 'Did you mean "wordnook hangman words.txt"?'],
  ["constructor", 'See "wordnook --help".'],
  ["make --szie 9", "Unknown option --szie. Did you mean --size?"],
  ["make -size 9", "Unknown option -size. Did you mean --size?"],
  ["--lnag de", "Unknown option --lnag. Did you mean --lang?"],
  ["salad --frobnicate", 'Unknown option --frobnicate. See "wordnook salad --help".'],
  ["hangman --size 9", '--size does not apply to "hangman". It goes with: salad, make.'],
  ["make --plain", '--plain does not apply to "make"'],
  ["--daily", "--daily needs a command"],
  ["make --for hangman --size 9", "--size and --for hangman can't be used together."],
  ["make --for hangman --out a.csv", "--for hangman and --out a.csv can't be used together."],
  ["hangman --column 2", "--column is for reading a list file"],
  ["salad --size banana", 'not "banana"'],
  ["salad --size 151", "at most 150x150"],
  ["salad --pick -3", 'not "-3"'],
  ["salad --size", "--size needs a value."],
  ["salad --size --plain", "--size needs a value."],
  ["salad --plain=no", "--plain takes no value."],
  ["salad --list pets", "capitals, words, animals"],
  ["salad --daily --seed 1", "can't be used together"],
  ["make --count 10001", "from 1 to 10000"],
  ["make --message 4711", "no digits"],
  ["check", '"check" needs a file'],
  ["hangman --rounds x", '--rounds must be a whole number from 1 to 1000 or all, not "x".'],
  ["salad a --no-phrases --phrases", "--phrases and --no-phrases can't be used together."],
  ["check a --header --no-header", "--header and --no-header can't be used together."],
  ["scores extra", '"extra" is one argument too many'],
  ["learn --new many", "--new must be a whole number"],
  ["web --port 70000", "from 0 to 65535"],
  ["scores --lang it", "--lang must be one of en, de, fr, es"],
])("%s is a usage error", async (command, message) => {
  const { status, stdout, stderr } = await sandbox().run(command.split(" "));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^Error: .*\n$/);
  expect(stderr).toContain(message);
});

test.each([
  [["--lang", "fr"], { LC_ALL: "de_DE.UTF-8" }, "Option inconnue"],
  [[], { LC_ALL: "de_DE.UTF-8", LC_MESSAGES: "fr_FR", LANG: "es_ES" }, "Unbekannte Option"],
  [[], { LC_MESSAGES: "fr_FR", LANG: "es_ES" }, "Option inconnue"],
  [[], { LANG: "es_MX.UTF-8" }, "Opción desconocida"],
  [[], { LANG: "ja_JP.UTF-8" }, "Unknown option"],
])("a usage error is in the language of %j and %j", async (args, env, message) => {
  expect((await sandbox().run(["make", "--nope", ...args], "", env)).stderr).toContain(message);
});

test.each([[["hangman", "a\x1b[2J\x9b.txt"]], [["make", "--size", "\x1b]0;x\x07"]], [["\x1b[31m"]], [["--\r\x1bc"]]])(
  "%j can't steer the terminal",
  async (args) => {
    const { stderr } = await sandbox().run(args);
    expect(stderr).toContain("\ufffd");
    expect(stderr.trimEnd()).not.toMatch(/\p{Cc}/u);
  },
);

test.each(COMMAND_NAMES)(
  "%s --help names each option and gives an example, and its full help explains each",
  async (command) => {
    const { run } = sandbox();
    const [short, full] = await Promise.all([run([command, "--help"]), run(["help", command])]);
    expect(short.status).toBe(0);
    for (const option of Object.keys(optionsOf(command)).map(flagOf)) {
      expect(short.stdout.split(/\s/)).toContain(`--${option}`);
      expect(full.stdout).toMatch(new RegExp(`^  --${option} (\\S+)? +\\p{Lu}`, "mu"));
    }
    expect(short.stdout).toContain(`Examples:\n  wordnook ${command}`);
    expect(short.stdout.split("\n").length).toBeLessThanOrEqual(50);
  },
);

test("lists shows the built-in lists by shelf, or as JSON, in the language asked for", async () => {
  const { run } = sandbox();
  const [text, json] = await Promise.all([run(["lists"]), run(["lists", "--json", "--lang", "de"])]);
  expect(text.stdout).toMatch(/^Classics\n  capitals +Capitals +195\n[^]*\n\nFor children\n  animals +Animals/);
  expect(JSON.parse(json.stdout).lists).toContainEqual({ name: "capitals", title: "Hauptstädte", words: 195 });
});

test("the help is translated, and fits 80 columns", async () => {
  const { run } = sandbox();
  const pages = new Set();
  for (const language of LANGUAGES) {
    for (const args of [["-h"], ["help", "make"]]) {
      const { stdout } = await run([...args, "--lang", language]);
      expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
      pages.add(stdout);
    }
  }
  expect(pages.size).toBe(8);
});

test("--version prints the package's version", async () => {
  const { version } = JSON.parse(readFileSync(new URL("../../../../package.json", import.meta.url), "utf8"));
  expect(await sandbox().run(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});
