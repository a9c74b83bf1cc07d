// A terminal's input comes in chunks that may hold many keys and mouse reports, or half of one.
// blessed reads only the first report of a chunk and drops the keys beside it, so it is fed one piece at a time.
/* oxlint-disable no-control-regex -- Escape sequences are made of control characters. */

interface Piece {
  readonly kind: "control" | "text" | "paste";
  readonly text: string;
}

const ESCAPE = "\x1b";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
const UNFINISHED = /^\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]*|O)?$/;
const CONTROL = /^(?:\x1b(?:\[M[^]{3}|\[\[.|\[[0-?]*[$@-~]|O.|\P{Cc})|\p{Cc})/u;
/** How long to wait after an Esc for the rest of a sequence, before it is taken for the Esc key. */
const ESCAPE_WAIT_MS = 40;
/** How long the rest of a sequence or a paste may take, so that one that never ends can't lock the keys. */
const REST_WAIT_MS = 1000;

export class Splitter {
  readonly #onPiece: (piece: Piece) => void;
  #rest = "";
  #timer: NodeJS.Timeout | undefined;

  constructor(onPiece: (piece: Piece) => void) {
    this.#onPiece = onPiece;
  }

  feed(chunk: string): void {
    clearTimeout(this.#timer);
    if (this.#rest === ESCAPE && !/^[[O]/.test(chunk)) this.#giveUpWaiting();
    this.#rest += chunk;
    for (let piece = this.#cut(); piece; piece = this.#cut()) this.#onPiece(piece);
    if (this.#rest === "") return;
    this.#timer = setTimeout(() => this.#giveUpWaiting(), this.#rest === ESCAPE ? ESCAPE_WAIT_MS : REST_WAIT_MS);
    this.#timer.unref();
  }

  #cut(): Piece | undefined {
    const rest = this.#rest;
    if (rest === "" || UNFINISHED.test(rest)) return undefined;
    if (rest.startsWith(PASTE_START)) {
      const end = rest.indexOf(PASTE_END);
      if (end < 0) return undefined;
      this.#rest = rest.slice(end + PASTE_END.length);
      return { kind: "paste", text: rest.slice(PASTE_START.length, end) };
    }
    const control = CONTROL.exec(rest)?.[0];
    const text = control ?? /^\P{Cc}+/u.exec(rest)![0];
    this.#rest = rest.slice(text.length);
    return { kind: control ? "control" : "text", text };
  }

  #giveUpWaiting(): void {
    if (this.#rest === ESCAPE) this.#onPiece({ kind: "control", text: ESCAPE });
    this.#rest = "";
  }
}
