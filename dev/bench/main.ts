import { cpus } from "node:os";
import { type Benchmark, table } from "./report.ts";

const BENCHMARKS: Readonly<Record<string, () => Promise<{ measure: Benchmark }>>> = {
  generator: () => import("./generator.ts"),
  reader: () => import("./reader.ts"),
  book: () => import("./book.ts"),
  commands: () => import("./commands.ts"),
  startup: () => import("./startup.ts"),
  history: () => import("./history.ts"),
  terminal: () => import("./terminal.ts"),
  elements: () => import("./elements.ts"),
  site: () => import("./site.ts"),
  paste: () => import("./paste.ts"),
};

const asked = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  const load = BENCHMARKS[name];
  if (!load) {
    console.error(`There is no benchmark "${name}". There are: ${Object.keys(BENCHMARKS).join(", ")}.`);
    process.exit(2);
  }
  const figures = await (await load()).measure();
  console.log(`\n# ${name}\n${table(figures)}`);
  if (figures.some(({ met }) => met === false)) process.exitCode = 1;
}
