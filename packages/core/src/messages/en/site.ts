import { counted } from "../wording.ts";

const shell = {
  skip: "Skip to the content",
  sections: "Sections",
  tagline: "Word games to play, print and share",
  learn: "Learn",
  make: "Make",
  embed: "Embed",
  language: "Language",
  theme: "Colours",
  newBuild: "A new version of Wordnook is ready. Your games are saved.",
  reload: "Reload",
  close: "Close",
  privacy: "No account, no tracking. What you play and type stays in this browser.",
  credits: "Credits and licences",
  notFound: "There is no such page",
  toFront: "To the front page",
  notLoaded: "This page could not be loaded",
};

const play = {
  today: { hangman: "Today's Hangman", salad: "Today's Word Salad" },
  todayLead: "The same puzzle for everyone. A new one comes at midnight.",
  toPlay: "Play now",
  mode: "Kind of game",
  free: "Free play",
  choose: "Levels and lists",
  continue: "Continue",
  unfinished: "Unfinished games",
  ownList: "Own list",
  moves: (count: number): string => counted("en", count, "move", "moves"),
  discard: "Discard",
  more: "More to do",
  open: "Open a code",
  openLead: "Did someone send you a puzzle? Paste its code or link.",
  code: "Code or link",
  shared: "A puzzle that someone made for you.",
  makeOwn: "Make your own",
};

const learn = {
  lead: "A few new capitals a day, and each comes back just before you would forget it.",
  answer: "The capital",
  check: "Check",
  dontKnow: "I don't know",
  next: "Next",
  left: (count: number): string => `${count} to go`,
};

const scores = {
  points: "Points",
  day: "Date",
  keep: "Keep your progress",
  keepLead:
    "Your progress is stored in this browser only. A backup takes it to another device, or to Wordnook in the terminal. Restoring only adds, so nothing is lost.",
  backUp: "Download a backup",
  restore: "Restore a backup",
};

const make = {
  title: "Make a puzzle",
  lead: "Turn any list of words into a worksheet, or a game to send to your class.",
  example: "otter\nheron\nbeaver\ndragonfly\nkingfisher\nnewt\nswan\ntrout\nfrog\nsalmon",
  isExample: "The preview shows an example until you add words.",
  chooseFile: "Choose a file",
  drop: "or drop one here: text, CSV, Excel or JSON",
  removeFile: "Remove",
  fromFile: "Load from a file",
  tooLargeForField: (file: string, kB: number): string => `${file} is too large for this field: the limit is ${kB} kB.`,
  groups: { reading: "How the list is read", puzzle: "More puzzle options", page: "The printed page" },
  read: (count: number): string => `${counted("en", count, "entry", "entries")} read`,
  skipped: (count: number): string => `${count} skipped`,
  line: (line: number): string => `Line ${line}`,
  andMore: (count: number): string => `and ${count} more`,
  passedOver: "Passed over",
  preview: "Preview",
  working: "Working…",
  stages: { placing: "Placing words", puzzles: "Making puzzles", pages: "Drawing pages" },
  firstOf: (count: number): string =>
    `This is the first of ${count} puzzles, and the one that the link opens. Printing and downloading give them all.`,
  shuffle: "Shuffle",
  play: "Play",
  download: "Download",
  downloaded: (file: string): string => `Downloaded ${file}.`,
  cancel: "Cancel",
  tooManyToPrint: (most: number): string => `To print more than ${most} puzzles, download the PDF and print that.`,
  draftLost: "This browser can't store what you type here, so a reload will clear it.",
};

const share = {
  copyLink: "Copy link",
  link: "Link to this puzzle",
  notCopied: "The browser did not allow copying. The text is selected, so you can copy it yourself.",
  qr: "QR code",
  scan: "Scan to play",
  dense: "This code is dense, so phones need to come close. Fewer words give a coarser one.",
  tooLong: "This puzzle is too long for a QR code. Send the link or the file instead, or use fewer words.",
  loopback:
    "This link works on this computer only. Send the file instead, or serve the site to your classroom's network:",
  file: "Download as a file that plays anywhere",
};

const embed = {
  title: "Put a game on your site",
  lead: "Choose the options, try the game, and paste two lines into your page.",
  snippet: "Your snippet",
  copy: "Copy the snippet",
  loopback:
    "This address works on this computer only. For a public page, upload this site's files to your server, and enter their address below.",
};

/** By the name of the option. Messages about an option quote its label. */
const labels = {
  for: "Game",
  source: "Words",
  words: "Your words",
  list: "List",
  region: "Region",
  level: "Level",
  lang: "Language of the puzzle",
  title: "Title",
  sheet: "Sheet",
  column: "Column",
  "clue-column": "Column of clues",
  header: "First row",
  phrases: "Keep phrases whole",
  seed: "Seed",
  "strict-accents": "Accented letters are guesses of their own",
  picture: "Picture",
  size: "Grid size",
  directions: "Directions",
  pick: "Number of words",
  "strip-accents": "Remove accents",
  shape: "Shape",
  mask: "Your shape",
  message: "Hidden message",
  block: "Words to keep out",
  effort: "Search for room",
  lowercase: "Lower-case letters",
  clues: "Show clues instead of words",
  count: "Number of puzzles",
  solution: "Add the answer key",
  numbers: "Number rows and columns",
  paper: "Paper",
  "large-print": "Large print",
  format: "File format",
  daily: "A new puzzle each day",
  "time-limit": "Time limit in seconds",
  theme: "Colours",
  "storage-key": "Remember visitors' games",
  address: "Address of the scripts",
  new: "New each day",
};

const help = {
  words: "One a line, or pasted from a spreadsheet. For clues, write each line like this: otter | swims",
  size: "Such as 15 or 20x12",
  pick: "Drawn from the list",
  seed: "The same seed gives the same puzzle",
  mask: "Draw a # for each cell",
  message: "Spelled by the unused letters",
  block: "Rude words are always kept out",
  count: "All different, for a class set",
};

const choices = {
  automatic: "Automatic",
  world: "The whole world",
  own: "My own",
  builtIn: "A built-in list",
  allColumns: "All columns",
  none: "None",
  rectangle: "Rectangle",
  mask: "Draw my own",
  header: { yes: "Is a header", no: "Is an entry" },
  directions: { straight: "Right and down", forward: "Diagonals too", all: "All eight", custom: "Let me choose" },
  effort: { quick: "Quick", normal: "Normal", max: "Thorough" },
  theme: { auto: "Automatic", light: "Light", dark: "Dark" },
  format: {
    pdf: "PDF to print",
    html: "HTML to play offline",
    svg: "SVG drawing",
    text: "Plain text",
    csv: "CSV spreadsheet",
    json: "JSON data",
    code: "Share code",
  },
};

export const site = {
  shell,
  play,
  learn,
  scores,
  make,
  share,
  embed,
  labels,
  help,
  choices,
  setting: (label: string, value?: string): string => (value === undefined ? `“${label}”` : `“${label}: ${value}”`),
};

export type SiteMessages = typeof site;
