// dist/cli.js: does what `require("./main.js")` would, but loads the first chunk from its bytecode.
import { existsSync, readFileSync } from "node:fs";
import { createRequire, Module } from "node:module";
import { join } from "node:path";
import { cacheIn, compileStart, START } from "./start-cache.ts";

const folder = import.meta.dirname;
const file = join(folder, START);
const load = createRequire(file);

if (existsSync(cacheIn(folder))) {
  const chunk = new Module(file);
  compileStart(folder, readFileSync(cacheIn(folder))).runInThisContext()(chunk.exports, load, chunk, file, folder);
  load.cache[file] = Object.assign(chunk, { loaded: true });
}
load("./main.js");
