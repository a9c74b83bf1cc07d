import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** A file's next content, written beside it. Whenever the process dies, the file itself is the old or the new. */
export class AtomicFile {
  readonly #target: string;
  readonly #path: string;
  #descriptor: number | undefined;

  /** `mode` keeps the permissions of the file that is replaced. */
  constructor(target: string, mode?: number) {
    this.#target = target;
    this.#path = join(dirname(target), `.wordnook-${Math.random().toString(36).slice(2)}.tmp`);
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
    renameSync(this.#path, this.#target);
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
