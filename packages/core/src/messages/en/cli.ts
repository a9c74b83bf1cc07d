import { HINT_COST } from "../../round/round.ts";
import { counted, type Wording } from "../wording.ts";

/** What only the command line can fail with. `command` is absent for `wordnook` alone. */
export type CliError =
  | { readonly _tag: "UnknownCommand"; readonly typed: string; readonly suggestion: string | undefined }
  | ({ readonly _tag: "UnknownOption"; readonly typed: string; readonly suggestion: string | undefined } & InCommand)
  | ({ readonly _tag: "ForeignOption"; readonly option: string; readonly takers: readonly string[] } & InCommand)
  | { readonly _tag: "MissingValue"; readonly option: string }
  | { readonly _tag: "UnwantedValue"; readonly option: string }
  | { readonly _tag: "MissingOperand"; readonly command: string; readonly example: string }
  | { readonly _tag: "NeedsFile"; readonly option: string }
  | { readonly _tag: "ExtraOperand"; readonly command: string; readonly typed: string }
  | { readonly _tag: "UnknownEnding"; readonly file: string; readonly endings: readonly string[] }
  | { readonly _tag: "PdfToTerminal" }
  | { readonly _tag: "CannotWrite"; readonly file: string; readonly reason: WriteFault; readonly detail?: string }
  | { readonly _tag: "CannotServe"; readonly address: string; readonly reason: ServeFault; readonly detail?: string }
  | { readonly _tag: "NothingToResume" }
  | { readonly _tag: "Crash"; readonly detail: string };

interface InCommand {
  readonly command: string | undefined;
}
type WriteFault = "noFolder" | "folder" | "denied" | "full" | "isInput" | "notBackup" | "failed";
type ServeFault = "inUse" | "denied" | "noAddress" | "failed";

const errors: Wording<CliError> = {
  UnknownCommand: ({ typed, suggestion }) =>
    `Unknown command "${typed}". ${suggestion ? `Did you mean "wordnook ${suggestion}"?` : 'See "wordnook --help".'}`,
  UnknownOption: ({ typed, command, suggestion }) =>
    `Unknown option ${typed}. ` +
    (suggestion ? `Did you mean --${suggestion}?` : `See "wordnook ${command ? `${command} ` : ""}--help".`),
  ForeignOption: ({ option, command, takers }) =>
    `--${option} ${command ? `does not apply to "${command}"` : "needs a command"}. It goes with: ${takers.join(", ")}.`,
  MissingValue: ({ option }) => `--${option} needs a value.`,
  UnwantedValue: ({ option }) => `--${option} takes no value.`,
  MissingOperand: ({ command, example }) =>
    `"${command}" needs a file${command === "open" ? ", a code or a link" : ""}, as in "wordnook ${command} ${example}".`,
  NeedsFile: ({ option }) => `--${option} is for reading a list file, and none was given.`,
  ExtraOperand: ({ command, typed }) =>
    `"${typed}" is one argument too many for "${command}". Put a name or text with spaces in quotes.`,
  UnknownEnding: ({ file, endings }) =>
    `The ending of ${file} names no format. Use ${endings.join(", ")}, or add --format.`,
  PdfToTerminal: () => "A PDF can't be shown in a terminal. Write it to a file, as with --out puzzle.pdf.",
  CannotWrite: ({ file, reason, detail }) =>
    `Can't write ${file}: ${
      {
        noFolder: "its folder does not exist",
        folder: "it is a folder, not a file",
        denied: "permission was denied, or another program has it open",
        full: "the disk is full",
        isInput: "it is an input of this command, and would be overwritten",
        notBackup: "it exists, and is not a backup of this Wordnook version. Choose another name",
        failed: "the system refused",
      }[reason]
    }${detail ? ` (${detail})` : ""}.`,
  CannotServe: ({ address, reason, detail }) =>
    `Can't serve on ${address}: ${
      {
        inUse: "the port is in use. Choose another with --port, or any free one with --port 0",
        denied: "permission was denied. Try a --port above 1023",
        noAddress: "this computer has no such address. Use --host 0.0.0.0 for all that it has",
        failed: "the system refused",
      }[reason]
    }${detail ? ` (${detail})` : ""}.`,
  NothingToResume: () => "There is no unfinished game to resume.",
  Crash: ({ detail }) => `Wordnook met a fault of its own (${detail}).`,
};

export const cli = {
  errors,
  error: (text: string): string => `Error: ${text}`,
  labelled: (label: string, value: string): string => `${label}: ${value}`,
  skippedLine: (line: number, text: string, reason: string): string => `line ${line}, "${text}": ${reason}`,
  skipped: (line: string): string => `Skipped ${line}.`,
  moreSkipped: (count: number): string =>
    `${counted("en", count, "more entry was", "more entries were")} skipped. "wordnook check" shows them all.`,
  line: {
    welcome: "Type /help for help, or /quit to stop.",
    guess: "Make a guess: ",
    find: "Find a word (ROW,COLUMN ROW,COLUMN): ",
    answer: "Your answer: ",
    playAgain: "Play again? (y/n)",
    practise: "Practise the weakest? (y/n)",
    yes: ["y", "yes"],
    no: ["n", "no"],
    yesOrNo: "Type y for yes or n for no.",
    howToGuess: "Type one letter and press Enter. Six misses lose.",
    howToFind: "Type a word's first and last cell as ROW,COLUMN ROW,COLUMN, such as 0,2 0,6.",
    howToAnswer: "Type the capital, or just press Enter if you don't know it. /quit stops.",
    unknownOrder: "There is no such command.",
    practiceOrders: "/hint shows a letter, /giveup shows the answer, and /quit stops.",
    orders: [
      `  /hint    Get a hint, for ${HINT_COST} points`,
      "  /giveup  End the round and see the answer",
      "  /help    Show this help",
      '  /quit    Stop; "wordnook resume" continues a game',
    ],
  },
  check: {
    entries: (count: number, game: string): string => `${counted("en", count, "entry", "entries")} for ${game}`,
    skipped: "Skipped or merged",
    passedOver: "Passed over",
  },
  make: {
    puzzles: (done: number, total: number): string => `Making puzzles: ${done} of ${total}`,
    pages: (done: number, total: number): string => `Drawing pages: ${done} of ${total}`,
    wrote: (file: string): string => `Wrote ${file}.`,
  },
  open: {
    several: (count: number): string => `This file holds ${count} puzzles. Play again for the next.`,
    mixed: (game: string): string => `This file mixes the games. Only its puzzles for ${game} are played.`,
  },
  web: {
    serving: (address: string): string => `Wordnook is at ${address}`,
    forOthers: (address: string): string => `Other devices on this network can open ${address}`,
    onlyHere: "Only this computer can open it. For a classroom's network, add --host 0.0.0.0.",
    stop: "Press Ctrl-C to stop.",
  },
  help: {
    about: "Hangman on world capitals and Word Salad, a word search.",
    bare: "Without a command it opens the menu, or Hangman in line mode where there is no terminal.",
    dash: "The file - is standard input.",
    more: '"wordnook COMMAND --help" shows the options of a command.',
    usage: "Usage:",
    commands: "Commands:",
    options: "Options:",
    examples: "Examples:",
    /** What stands for a value. */
    placeholders: {
      COMMAND: "COMMAND",
      OPTIONS: "OPTIONS",
      FILE: "FILE",
      NAME: "NAME",
      SECONDS: "SECONDS",
      ADDRESS: "ADDRESS",
      TEXT: "TEXT",
      CODE: "CODE",
      LINK: "LINK",
    },
  },
  commands: {
    hangman: "Play Hangman, on the capitals or your own list",
    salad: "Play Word Salad, a word search",
    learn: "Practise the capitals that are due",
    resume: "Continue the last unfinished game",
    open: "Play a shared puzzle, or a file from make",
    make: "Write puzzles and worksheets",
    check: "Show how a list is read",
    scores: "Show high scores and statistics",
    backup: "Export all progress to a file",
    restore: "Merge a backup into your progress",
    web: "Serve the site and print its address",
  },
  /** The help adds the names that `list`, `region`, `shape` and `format` take. */
  options: {
    lang: "Language of the messages, lists and worksheets",
    help: "Show this help",
    version: "Show the version",
    plain: "Play in line mode instead of full screen",
    column: "The column with the entries",
    "clue-column": "The column with the clues",
    sheet: "The sheet of a workbook",
    header: "The first row is a header",
    "no-header": "The first row is an entry",
    phrases: "Spaces do not part entries",
    list: "A built-in list",
    region: "Only the capitals of a region",
    level: "How hard it is (default normal)",
    seed: "The same seed gives the same puzzle",
    new: "New capitals a day (default 5)",
    daily: "Play today's puzzle, the same for everyone",
    "time-limit": "End the round after this time",
    "strict-accents": "An accented letter is a guess of its own",
    picture: "What is drawn for the misses",
    size: "Columns and rows, such as 15 or 20x12",
    directions: "How words run: straight, forward, all, or compass points",
    pick: "Draw this many words from the list",
    "strip-accents": "Write letters without their accents",
    shape: "A text file with # for each cell, or a shape",
    message: "Hide a message in the unused cells",
    block: "More words that must not turn up in the grid",
    effort: "How long to look for room (default normal)",
    lowercase: "Show lower-case letters",
    clues: "List the clues instead of the words",
    for: "The game that the list is for",
    format: "What to write",
    out: "Write to a file; its ending gives the format",
    count: "Make this many different puzzles",
    solution: "Add the answer key",
    numbers: "Number the rows and columns, from 0",
    title: "The heading of the puzzle",
    paper: "The paper size (default from your locale)",
    "large-print": "Keep every letter at 18 pt or more",
    json: "Print JSON",
    port: "The port; 0 takes any free one (default 4173)",
    host: "The address to listen on; 0.0.0.0 lets other devices in (default 127.0.0.1)",
  },
};

export type CliMessages = typeof cli;
