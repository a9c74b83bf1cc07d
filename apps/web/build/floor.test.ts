// Holds all that a browser is sent to the floor, by MDN's data. The build lowers syntax; this finds what it can't lower.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DIST } from "../src/testing/server.ts";
import { FLOOR } from "./plugins.ts";

const require = createRequire(import.meta.url);
const { api, css, javascript } = require("@mdn/browser-compat-data");

/** Newer than the floor, with the reason why an older browser does well without. */
const HAS_FALLBACK = {
  "text-wrap": "Lines break as usual.",
  "text-size-adjust": "Only phones enlarge text, and they know it.",
  "scrollbar-gutter": "The page moves by a scrollbar's width.",
  "content-visibility": "Rows out of view are laid out too.",
  "contain-intrinsic-inline-size": "Matters only where a page gives the element no width.",
  "-webkit-tap-highlight-color": "Only some browsers have the highlight that it removes.",
  "accent-color": "A tick box has the system's colour.",
  "box-decoration-break": "A highlight that wraps has square ends.",
  "forced-color-adjust": "Safari forces no colours.",
  "scrollbar-width": "The scrollbar is the usual one.",
  "@page": "The paper is chosen in the print dialog.",
  "navigator.share": "The button is offered only where there is a share sheet.",
  "AbortSignal.any": "file-type calls it only for a stream, and is given bytes.",
  ClipboardItem: "The button that copies a picture is offered only where there is one.",
  ...Object.fromEntries(
    ["newState", "writeBuffer", "toArray", "getName"].map((name) => [
      name,
      "A method of ts-fsrs or fontkit, not of a browser.",
    ]),
  ),
  ...Object.fromEntries(
    ["isHTML", "xmlVersion", "xmlEncoding", "xmlStandalone", "isError"].map((name) => [
      name,
      "A method of a library that reads Word's files, not of a browser.",
    ]),
  ),
  "overscroll-behavior": "The page scrolls on at the end of a box.",
  size: "As for @page.",
  ...Object.fromEntries(
    "Error.captureStackTrace captureStackTrace Error.stackTraceLimit Symbol.asyncDispose Symbol.dispose setImmediate clearImmediate postTask createPolicy createHTML toHex Uint8Array.fromHex Uint8Array.fromBase64 fromBase64 toBase64"
      .split(" ")
      .map((name) => [name, "Effect, Lit or another library looks for it first."]),
  ),
};

const isNewer = (feature) =>
  Object.entries(FLOOR).some(([browser, [major, minor]]) =>
    [feature.__compat.support[browser]].flat().every(({ version_added: since, version_removed: until, flags }) => {
      const [newMajor, newMinor = 0] = String(since).replace("≤", "").split(".").map(Number);
      return until || flags || !(newMajor < major || (newMajor === major && newMinor <= minor));
    }),
  );
const childrenOf = (feature) =>
  Object.entries(feature).filter(([name, child]) => name !== "__compat" && child.__compat);
const descendantsOf = (feature) => childrenOf(feature).flatMap((child) => [child, ...descendantsOf(child[1])]);

const globals = { ...api, ...javascript.builtins, ...Object.fromEntries(childrenOf(javascript.builtins.Intl)) };
const methods = new Map();
for (const [key, member] of Object.values(globals).flatMap(childrenOf)) {
  const name = key.replace("_static", "");
  methods.set(name, isNewer(member) && (methods.get(name) ?? true));
}
const functions = new Map(descendantsOf(css.types));

function newerInScript(code) {
  const statics = Array.from(code.matchAll(/(?<![\w$.])([A-Z]\w{2,}|navigator|document)\.(\w+)/g)).filter(
    ([, owner, name]) => {
      const members = globals[owner[0].toUpperCase() + owner.slice(1)] ?? {};
      const member = members[`${name}_static`] ?? members[name];
      return member?.__compat && isNewer(member);
    },
  );
  const classes = Array.from(code.matchAll(/(?<=new )[A-Z]\w{3,}/g)).filter(
    ([name]) => globals[name] && isNewer(globals[name]),
  );
  // Without types, a method counts only where every interface that has one of its name is too new.
  // Names of one word, such as `take`, are too common to tell; TypeScript's `lib` keeps the language's own out.
  const calls = Array.from(code.matchAll(/(?<=\.)[a-z]+[A-Z]\w+(?=\()/g)).filter(([name]) => methods.get(name));
  return [...statics, ...classes, ...calls].map(([name]) => name);
}

function newerInStyles(code) {
  const used = (pattern, find) =>
    Array.from(code.matchAll(pattern)).flatMap((match) =>
      find(match)?.__compat && isNewer(find(match)) ? match[0] : [],
    );
  return [
    ...used(/(?<=[{;]\s*)[a-z-]+(?=:)/g, ([name]) => css.properties[name]),
    ...used(/(?<=[{;]\s*)([a-z-]+):\s*([a-z-]+)(?=\s*[;}])/g, ([, name, value]) => css.properties[name]?.[value]),
    ...used(/(?<![\w-])[a-z-]+(?=\()/g, ([name]) => functions.get(name)),
    ...used(/::?([a-z-]+)(?=[({:, ][^;}]*\{|\{)/g, ([, name]) => css.selectors[name]),
    ...used(/@([a-z-]+)/g, ([, name]) => css["at-rules"][name]),
    ...used(/(?<=[{;]\s*)&/g, () => css.selectors.nesting),
  ];
}

test("the check finds what is too new", () => {
  expect(newerInScript("URL.canParse(a); Object.groupBy(b); c.isSubsetOf(d); e.toSorted(); new URL(f)")).toEqual(
    expect.arrayContaining(["URL.canParse", "Object.groupBy", "isSubsetOf"]),
  );
  expect(newerInStyles("a:user-invalid{field-sizing:content;color:light-dark(red,blue);gap:0}")).toEqual(
    expect.arrayContaining(["field-sizing:content", "light-dark", ":user-invalid"]),
  );
});

test("no script or style needs more than the floor", () => {
  const found = readdirSync(DIST, { recursive: true }).flatMap((name) => {
    if (!/\.(js|css)$/.test(name)) return [];
    const code = readFileSync(join(DIST, name), "utf8");
    // A script holds each stylesheet, and the one-file game's, as a text of rules.
    const sheets = name.endsWith(".css") ? [code] : (code.match(/`\s*[.:@][a-z][^`]*\{\s*[a-z-]+:[^`]*\}\s*`/g) ?? []);
    const newer = [...(name.endsWith(".js") ? newerInScript(code) : []), ...sheets.flatMap(newerInStyles)];
    return [...new Set(newer)]
      .filter((feature) => !(feature.split(":")[0] in HAS_FALLBACK))
      .map((feature) => `${feature} in ${name}`);
  });
  expect(found).toEqual([]);
});
