import { HINT_COST } from "@wordnook/core/engine";
import { counted, type Wording } from "@wordnook/core/locales";
import type { CliError } from "../errors.ts";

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
  PdfToTerminal: () => "A PDF or a zip can't be shown in a terminal. Write it to a file, as with --out puzzle.pdf.",
  CannotWrite: ({ file, reason, detail }) =>
    `Can't write ${file}: ${
      {
        noFolder: "its folder does not exist",
        folder: "it is a folder, not a file",
        denied: "permission was denied, or another program has it open",
        full: "the disk is full",
        isInput: "it is an input of this command, and would be overwritten",
        notOwn: "it exists, and make did not write it. Choose another name, or add --force to replace it",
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
    playAgain: "Play again? (y/n)",
    yes: ["y", "yes"],
    no: ["n", "no"],
    yesOrNo: "Type y for yes or n for no.",
    unknownOrder: "There is no such command.",
    orders: [
      `  /hint    Get a hint, for ${HINT_COST} points`,
      "  /giveup  End the round and see the answer",
      "  /help    Show this help",
      '  /quit    Stop; "wordnook resume" continues a game',
    ],
  },
  check: {
    game: "The game that the list is for (default hangman)",
    entries: (count: number, game: string): string => `${counted("en", count, "entry", "entries")} for ${game}`,
    skipped: "Skipped or merged",
    passedOver: "Passed over",
  },
  make: {
    puzzles: (done: number, total: number): string => `Making puzzles: ${done} of ${total}`,
    pages: (done: number, total: number): string => `Drawing pages: ${done} of ${total}`,
    wrote: (file: string): string => `Wrote ${file}.`,
  },
  lists: { howToUse: 'Use one by its name, as in "wordnook hangman --list animals".' },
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
    more: '"wordnook COMMAND --help" shows the options of a command. "wordnook lists" shows the built-in lists.',
    inFull: (command: string): string => `"wordnook help ${command}" explains every option.`,
    usage: "Usage:",
    commands: "Commands:",
    options: "Options:",
    puzzleOptions: "The puzzle:",
    pageOptions: "The printed page:",
    bookOptions: "A book:",
    listOptions: "Reading a list file:",
    otherOptions: "Advanced:",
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
      DATE: "DATE",
      CODE: "CODE",
      LINK: "LINK",
    },
  },
  commands: {
    learn: "Learn the capitals, or a list with clues",
    resume: "Continue the last unfinished game",
    open: "Play a shared puzzle, or a file from make",
    make: "Write puzzles and worksheets",
    check: "Show how a list is read",
    lists: "Show the built-in lists",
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
    out: "Write to a file; its ending gives the format",
    json: "Print JSON",
    port: "The port; 0 takes any free one (default 4173)",
    force: "Let --out replace a file that make did not write",
    host: "The address to listen on; 0.0.0.0 lets other devices in (default 127.0.0.1)",
  },
};

export type CliMessages = typeof cli;

export const screens = {
  keys: { enter: "Enter", escape: "Esc", space: "Space", pageUp: "PgUp", pageDown: "PgDn" },
  continue: "Continue your game",
  settings: {
    level: "Level",
    list: "Word list",
    region: "Region",
    picture: "Picture",
    directions: "Directions",
    shape: "Shape",
  },
  /** What a setting is called while it leaves the choice to the game. */
  unset: { list: "Standard", region: "Whole world", directions: "By level", shape: "Square" },
  earlier: "Earlier daily puzzles",
  done: "Done",
  about: {
    together: "One types a secret word, and the other guesses it.",
    continue: "Go on where you stopped.",
    daily: "The same puzzle for everyone, and a new one each day.",
    learn: "A few new capitals a day, repeated until you know them.",
    scores: "Your high scores, best times and streaks.",
    level: "A harder level scores more points.",
    list: "Standard is the capitals for Hangman and everyday words for Word Salad.",
    region: "Play and learn the capitals of one part of the world.",
    picture: "What Hangman draws for your misses.",
    directions: "Which ways the words run in Word Salad.",
    shape: "The outline of Word Salad's grid.",
    earlier: "The puzzles of the last seven days, without a score.",
  },
  match: {
    player: (number: number): string => `Player ${number}`,
    sets: (number: number): string => `Player ${number} sets the word.`,
    guesses: (number: number): string => `Player ${number} guesses`,
    point: (number: number): string => `A point for Player ${number}!`,
    noPoint: "No point for this word.",
    wins: (number: number): string => `Player ${number} wins!`,
    draw: "It's a draw.",
    end: "End the match",
  },
  take: "Select",
  scroll: "Scroll",
  choose: "Choose",
  open: "Open",
  change: "Change",
  quit: "Quit",
  menu: "Menu",
  cancel: "Cancel",
  otherGame: "Other game",
  keepPlaying: "Keep playing",
  quitAndPrint: "Quit and print the result",
  confirmGiveUp: "Give up and see the answer?",
  paused: "Paused",
  preparing: "Making the puzzle…",
  tooSmall: "The window is too small. Make it larger to go on.",
};

export type ScreensMessages = typeof screens;
