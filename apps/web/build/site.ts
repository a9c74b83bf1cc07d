import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build, type Plugin } from "rolldown";
import manifest from "../../../package.json" with { type: "json" };
import { browserOptions, buildStyles } from "./plugins.ts";

const source = join(import.meta.dirname, "..", "src", "site");

/** What the site itself loads. The rest of `dist` is for other people's pages. */
const USED_BY_SITE = /^(site\/|fonts\/|offline\/|inline\/|index\.html$|manifest\.webmanifest$|credits\.txt$)/;
/** What is stored for offline use only once it has been needed: rare fonts, scripts for other pages, and the lists that no page starts on. */
const RARELY_USED =
  /^(fonts\/more\/|inline\/|site\/frame-alone-|site\/lists-\w\w-(?!capitals-|words-|animals-).+-[\w-]{8}\.js$)/;
/** All but the formats in which a list is typed. */
const FILE_READERS = /formats\/(?!(csv|separated|json|data|markdown)\.ts)/;

/** Call it when everything else is in `dist`, because the service worker lists those files. */
export async function buildSite(dist: string): Promise<void> {
  cpSync(join(source, "static"), dist, { recursive: true });
  const page = readFileSync(join(source, "index.html"), "utf8")
    .replace("{script}", await buildScripts(dist))
    .replace("{fallback}", await buildFrameFallback(dist))
    .replace("{styles}", writeStyles(dist));
  writeFileSync(join(dist, "index.html"), page);
  await buildServiceWorker(dist);
}

/** Every name holds a hash, so that the files of two builds never get mixed up in a cache. */
async function buildScripts(dist: string): Promise<string> {
  // Some hosts hide a file whose name starts with an underscore.
  const names = ({ name }: { name: string }): string => `site/${name.replace(/^_/, "")}-[hash].js`;
  const { output } = await build({
    input: join(source, "main.ts"),
    ...browserOptions,
    plugins: [...browserOptions.plugins, workers()],
    transform: { ...browserOptions.transform, define: { VERSION: JSON.stringify(manifest.version) } },
    output: { dir: dist, entryFileNames: names, chunkFileNames: names, minify: true },
  });
  return output.find(({ name }) => name === "main")!.fileName;
}

/** Builds the two classic scripts that `frame/fallback.ts` tells of, and gives the name of the small one. */
async function buildFrameFallback(dist: string): Promise<string> {
  const buildClassic = async (name: string, define: Record<string, string> = {}): Promise<string> => {
    const { output } = await build({
      input: join(source, "frame", `${name}.ts`),
      ...browserOptions,
      plugins: [withoutFileReaders, ...browserOptions.plugins],
      transform: { ...browserOptions.transform, define },
      output: {
        dir: dist,
        entryFileNames: `site/frame-${name}-[hash].js`,
        format: "iife",
        codeSplitting: false,
        minify: true,
      },
    });
    return output[0].fileName;
  };
  return buildClassic("fallback", { FRAME_SCRIPT: JSON.stringify(await buildClassic("alone")) });
}

/** A frame gets its words from its address, so its one script can do without the large readers of files. */
const withoutFileReaders: Plugin = {
  name: "without-file-readers",
  resolveDynamicImport: (specifier) => (FILE_READERS.test(specifier) ? "\0left-out" : null),
  load: (id) => (id === "\0left-out" ? 'throw new Error("A frame reads no files");' : null),
};

/** Turns `new URL("./x.worker.ts", import.meta.url)` into a script of its own, which shares its chunks with the page. */
function workers(): Plugin {
  const reference = /new URL\("(\.[^"]+\.worker\.ts)", import\.meta\.url\)/;
  return {
    name: "workers",
    transform: {
      filter: { code: reference },
      handler(code, id) {
        return code.replace(
          reference,
          (_, path: string) =>
            `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "chunk", id: join(id, "..", path) })}`,
        );
      },
    },
  };
}

function writeStyles(dist: string): string {
  const code = buildStyles(join(source, "styles", "site.css"));
  const name = `site/styles-${hashOf(code)}.css`;
  writeFileSync(join(dist, name), code);
  return name;
}

export async function buildServiceWorker(dist: string): Promise<void> {
  const files = readdirSync(dist, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => USED_BY_SITE.test(name) && statSync(join(dist, name)).isFile())
    .toSorted();
  const integrityOf = (name: string): string =>
    `sha256-${createHash("sha256")
      .update(readFileSync(join(dist, name)))
      .digest("base64")}`;
  const hashes = JSON.stringify(Object.fromEntries(files.map((name) => [name, integrityOf(name)])));
  const define = {
    BUILD: JSON.stringify(hashOf(hashes)),
    HASHES: hashes,
    FILES: JSON.stringify(files.filter((name) => !RARELY_USED.test(name))),
  };
  await build({
    input: join(source, "offline", "service-worker.ts"),
    transform: { ...browserOptions.transform, define },
    output: { file: join(dist, "service-worker.js"), format: "iife", minify: true },
  });
}

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 10);
}
