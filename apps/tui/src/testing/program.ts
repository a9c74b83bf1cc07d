import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInTerminal, type TerminalOptions } from "@wordnook/dev/testkit/terminal";
import { expect, onTestFinished } from "vitest";

export const PROGRAM = join(import.meta.dirname, "..", "..", "dist", "cli.js");

/** Signals, links, devices and `sh` are not to be had on Windows. */
export const IS_POSIX = process.platform !== "win32";

const [major, minor] = process.versions.node.split(".").map(Number);

/** On Windows, Node passes mouse reports on only from 22.17 and 24.2. */
export const HAS_MOUSE = IS_POSIX || major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);

interface Finished {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

type Env = Readonly<Record<string, string | undefined>>;

/** A fresh working folder with a fresh data folder in it. Both, and every program started there, go with the test. */
export function sandbox(files: Readonly<Record<string, string | Uint8Array>> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "wordnook-"));
  const home = join(folder, "home");
  const env = { WORDNOOK_HOME: home, LANG: "C.UTF-8", LC_ALL: "", LC_MESSAGES: "", LC_PAPER: "" };
  const stops: (() => Promise<unknown>)[] = [];
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  onTestFinished(async () => {
    await Promise.all(stops.map((stop) => stop()));
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  /** Starts the program on pipes, and leaves its input open. `wrapper` is a command that runs it in turn. */
  function start(args: readonly string[], more: Env = {}, wrapper: readonly string[] = []) {
    const [command = "", ...rest] = [...wrapper, process.execPath, PROGRAM, ...args];
    const child = spawn(command, rest, { cwd: folder, env: { ...process.env, ...env, ...more } });
    const heard = { stdout: "", stderr: "" };
    child.stdout.setEncoding("utf8").on("data", (chunk) => (heard.stdout += chunk));
    child.stderr.setEncoding("utf8").on("data", (chunk) => (heard.stderr += chunk));
    // The program may end without reading all of its input.
    child.stdin.on("error", () => {});
    const finished = new Promise<Finished>((resolve) => child.on("close", (status) => resolve({ status, ...heard })));
    stops.push(() => (child.kill("SIGKILL"), finished));
    const waitFor = (expected: string | RegExp) => expect.poll(() => heard.stdout, { interval: 10 }).toMatch(expected);
    return { child, heard, finished, waitFor };
  }

  /** Runs the program to its end, on pipes. */
  function run(args: readonly string[], input: string | Uint8Array = "", more: Env = {}) {
    const { child, finished } = start(args, more);
    child.stdin.end(input);
    return finished;
  }

  function inTerminal(args: readonly string[], options: TerminalOptions = {}) {
    const terminal = runInTerminal([PROGRAM, ...args], { cwd: folder, ...options, env: { ...env, ...options.env } });
    stops.push(() => (terminal.kill("SIGKILL"), terminal.exited));
    return terminal;
  }

  return { folder, home, env, path: (...names: string[]) => join(folder, ...names), start, run, inTerminal };
}

/** Input for line mode. */
export function lines(...typed: readonly string[]) {
  return typed.map((line) => `${line}\n`).join("");
}
