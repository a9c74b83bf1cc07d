// Installing and building, each skipped while its inputs are as they were the last time.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), "..");

const BUILT = ["packages/core", "apps/tui", "apps/web"];
export const WORKSPACES = [...BUILT, "dev"];

const MANIFESTS = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"];
const NOT_SOURCE = new Set(["node_modules", "dist", "coverage", ".turbo"]);
const STAMPS = join(ROOT, "node_modules", ".cache", "wordnook");

export function ensureInstalled() {
  const manifests = [...MANIFESTS, ...WORKSPACES.map((folder) => join(folder, "package.json"))];
  const state = () => [
    ...manifests.map((file) => readFileSync(join(ROOT, file), "utf8")),
    ...WORKSPACES.map(hasModules),
  ];
  whenChanged("installed", state, () => {
    const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
    if (major * 100 + minor < 2019)
      stop(`Wordnook needs Node 20.19 or later to build, and this is ${process.version}.`);
    const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    const install = ["install", "--frozen-lockfile", "--prod=false", "--config.confirm-modules-purge=false"];
    run("npx", ["--yes", packageManager, ...install], { progress: "Installing what Wordnook needs…" });
  });
}

export function ensureBuilt() {
  ensureInstalled();
  const sources = [...MANIFESTS, "LICENSE", "turbo.json", "tsconfig.base.json", ...BUILT];
  const state = () => [...sources, ...BUILT.map((folder) => join(folder, "dist"))].flatMap(signatures);
  whenChanged("built", state, () => {
    // A cache hit only adds files, and would leave those of an older build to be packed.
    for (const folder of BUILT) rmSync(join(ROOT, folder, "dist"), { recursive: true, force: true });
    runTool("turbo", ["run", "build", "--output-logs=errors-only"], { progress: "Building Wordnook…" });
  });
}

/**
 * Runs a program from the root's `node_modules`. With `progress`, that line is shown in place of its output, unless it fails.
 * @param {string} name
 * @param {readonly string[]} args
 * @param {{ progress?: string }} [options]
 */
export function runTool(name, args, options) {
  run(join("node_modules", ".bin", name), args, options);
}

/**
 * @param {string} command
 * @param {readonly string[]} args
 * @param {{ progress?: string }} [options]
 */
function run(command, args, { progress } = {}) {
  // What an outer `npm pack --dry-run` or `npm install -g` asked for is not meant for our own set-up.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(path|npm_config_(dry_run|global|prefix|omit))$/i.test(name),
  );
  // Turborepo looks for pnpm on the PATH, and finds the copy among the root's dependencies.
  const PATH = join(ROOT, "node_modules", ".bin") + delimiter + (process.env.PATH ?? "");
  // On Windows these programs are batch files, which need a shell, and a shell takes one line.
  const shell = process.platform === "win32";
  const line = [command, ...args.map((arg) => `"${arg}"`)].join(" ");
  if (progress) console.error(progress);
  const { status, error, stdout, stderr } = spawnSync(shell ? line : command, shell ? [] : args, {
    cwd: ROOT,
    env: { ...Object.fromEntries(inherited), PATH, TURBO_TELEMETRY_DISABLED: "1" },
    // Input is left alone: it may be piped moves, meant for the game that starts next.
    stdio: progress ? ["ignore", "pipe", "pipe"] : ["ignore", 1, 2],
    encoding: "utf8",
    maxBuffer: Infinity,
    shell,
  });
  if (error) stop(`Could not run ${command}: ${error.message}`);
  if (status !== 0 && progress) console.error(stdout + stderr);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} name
 * @param {() => readonly unknown[]} state
 * @param {() => void} work
 */
function whenChanged(name, state, work) {
  const stamp = join(STAMPS, name);
  const digest = () => createHash("sha256").update(JSON.stringify(state())).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest()) return;
  work();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, digest());
}

/**
 * The name, size and time of each file at or below a path.
 * @param {string} path
 * @returns {string[]}
 */
function signatures(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
  const names = readdirSync(join(ROOT, path)).filter((name) => !NOT_SOURCE.has(name));
  return names.flatMap((name) => signatures(join(path, name)));
}

/** @param {string} folder */
function hasModules(folder) {
  return existsSync(join(ROOT, folder, "node_modules"));
}

/** @param {string} message */
function stop(message) {
  console.error(message);
  process.exit(1);
}
