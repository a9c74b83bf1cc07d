import { counted } from "@wordnook/core/locales";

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
  welcome: {
    play: "Word games to play,",
    learn: "the capitals to learn,",
    teach: "and worksheets from your own words for your class.",
  },
  help: "Help",
  helpLead: "How to play, and how to use it in class.",
  together: "Together",
  togetherLead: "A secret word for two players, or Hangman for teams on the projector.",
  menu: "Menu",
  fullScreen: "Full screen",
  reload: "Reload",
  close: "Close",
  dismiss: "Dismiss",
  privacy: "No account, no tracking. What you play and type stays in this browser.",
  credits: "Credits and licences",
  notFound: "There is no such page",
  toFront: "To the front page",
  notLoaded: "This page could not be loaded",
};

const play = {
  todayLead: "The same puzzle for everyone. A new one comes at midnight.",
  toPlay: "Play now",
  mode: "Kind of game",
  free: "Free play",
  choose: "Levels and lists",
  continue: "Continue",
  unfinished: "Unfinished games",
  allFinished: "No game is unfinished",
  chooseList: "Choose a list",
  words: (count: number): string => counted("en", count, "word", "words"),
  play: "Play",
  puzzle: "Puzzle",
  earlierDays: "Earlier days, unscored",
  byLevel: "As the level has it",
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

export const site = {
  shell,
  play,
};

export type SiteMessages = typeof site;
