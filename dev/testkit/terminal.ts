import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";

export interface TerminalOptions {
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly cwd?: string;
}

/** A Node program in a real pseudo-terminal, seen through a terminal emulator. */
export interface RunningTerminal {
  readonly emulator: xterm.Terminal;
  readonly pid: number;
  /** The exit status, or 128 plus the signal that ended it. Settles once all output is on the screen. */
  readonly exited: Promise<number>;
  /** What is visible now, one line a row. */
  screen(): string;
  /** Every byte written so far, escape codes and all. */
  output(): string;
  /** Resolves with the screen once it shows this, and rejects with the screen if it never does. */
  waitFor(expected: string | RegExp): Promise<string>;
  type(keys: string): void;
  resize(columns: number, rows: number): void;
  kill(signal?: string): void;
}

const PATIENCE_MS = 20_000;

/** `args` are Node's, starting with the script. */
export function runInTerminal(args: readonly string[], options: TerminalOptions = {}): RunningTerminal {
  const { columns: cols = 80, rows = 24, cwd } = options;
  const env = { ...process.env, TERM: "xterm-256color", LANG: "C.UTF-8", LC_ALL: "", NO_COLOR: "", ...options.env };
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const child = spawn(process.execPath, [...args], { cols, rows, cwd, env, name: env.TERM });
  const watchers = new Set<() => void>();
  let output = "";
  let isRunning = true;
  child.onData((data) => {
    output += data;
    emulator.write(data, () => watchers.forEach((look) => look()));
  });
  const exited = new Promise<number>((resolve) => {
    child.onExit(({ exitCode, signal }) => {
      isRunning = false;
      emulator.write("", () => resolve(signal ? 128 + signal : exitCode));
    });
  });

  const screen = (): string => {
    const buffer = emulator.buffer.active;
    const line = (row: number): string => buffer.getLine(buffer.baseY + row)?.translateToString(true) ?? "";
    return Array.from({ length: emulator.rows }, (_, row) => line(row)).join("\n");
  };

  const waitFor = (expected: string | RegExp): Promise<string> =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Never saw ${String(expected)} on:\n${screen()}`)), PATIENCE_MS);
      const look = (): void => {
        const text = screen();
        if (typeof expected === "string" ? !text.includes(expected) : !expected.test(text)) return;
        clearTimeout(timer);
        watchers.delete(look);
        resolve(text);
      };
      watchers.add(look);
      look();
    });

  return {
    emulator,
    pid: child.pid,
    exited,
    screen,
    output: () => output,
    waitFor,
    type: (keys) => child.write(keys),
    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
    kill(signal) {
      // Windows has no signals to choose from.
      if (isRunning) child.kill(process.platform === "win32" ? undefined : signal);
    },
  };
}
