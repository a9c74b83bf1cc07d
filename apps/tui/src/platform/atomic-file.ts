import { closeSync, fsyncSync, openSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "./fault.ts";

/** A draft's name holds the id of the process that writes it. */
const DRAFT = /^\.wordnook-(\d+)-[a-z0-9]+\.tmp$/;
/** No record takes this long to write. */
const ABANDONED_AFTER_MS = 60_000;
/** What Windows answers while a virus scanner or an indexer has the file open. */
const HELD = ["EPERM", "EBUSY", "EACCES"];
const RETRY_WAITS_MS = [10, 20, 50, 100, 200, 400, 800];

/** A file's next content, written beside it. Whenever the process dies, the file itself is the old or the new. */
export class AtomicFile {
  readonly #target: string;
  readonly #path: string;
  #descriptor: number | undefined;

  /** `mode` keeps the permissions of the file that is replaced. */
  constructor(target: string, mode?: number) {
    this.#target = target;
    this.#path = join(dirname(target), `.wordnook-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
    this.#descriptor = openSync(this.#path, "wx", mode);
  }

  write(piece: string | Uint8Array): void {
    writeFileSync(this.#descriptor!, piece);
  }

  /** Waits for the disk, so that the content outlasts a power cut too. */
  flush(): void {
    fsyncSync(this.#descriptor!);
  }

  publish(): void {
    this.#close();
    onceReleased(() => renameSync(this.#path, this.#target));
  }

  /** Removes the draft, unless it has been published. */
  discard(): void {
    this.#close();
    rmSync(this.#path, { force: true });
  }

  #close(): void {
    const descriptor = this.#descriptor;
    this.#descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Tries again for a second or two while another program holds the file. */
export function onceReleased(change: () => void): void {
  for (const wait of RETRY_WAITS_MS) {
    try {
      return change();
    } catch (cause) {
      if (!HELD.includes(codeOf(cause) ?? "")) throw cause;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  change();
}

/** Removes the file if it is a draft that a killed process has left. */
export function removeIfAbandoned(folder: string, name: string): void {
  const [isDraft, writer] = DRAFT.exec(name) ?? [];
  if (!isDraft) return;
  const path = join(folder, name);
  try {
    if (!isAlive(Number(writer)) || Date.now() - statSync(path).mtimeMs > ABANDONED_AFTER_MS) rmSync(path);
  } catch {
    // It was published meanwhile, or the folder is read-only.
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (cause) {
    return codeOf(cause) === "EPERM";
  }
}
