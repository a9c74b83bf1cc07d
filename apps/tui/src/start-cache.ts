// Parsing and compiling take a third of what the command adds to Node's own start, so the build keeps V8's bytecode.
import { readFileSync } from "node:fs";
import { Module } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

/** The chunk that every run needs. */
export const START = "start.js";

/** Bytecode suits only the Node that made it. Any other finds no cache, and compiles as usual. */
export function cacheIn(folder: string): string {
  return join(folder, `start-${process.version}-${process.platform}-${process.arch}.cache`);
}

export function compileStart(folder: string, cachedData?: Buffer): Script {
  const filename = join(folder, START);
  return new Script(Module.wrap(readFileSync(filename, "utf8")), { filename, cachedData });
}
