export type Topic = readonly [title: string, text: string];

const players = {
  levels: [
    "Levels and lists",
    "In Hangman, Easy gives you the country, a clue or a letter, and Hard has no hints. In Word Salad the grid grows with the level, and at Hard words run in all eight directions. Any list can be played in both games.",
  ],
  points: [
    "Hints and points",
    "A win scores 1000 points, less 50 for a miss, 100 for a hint and 1 for each second. That counts twice at Normal and three times at Hard. A word that hints gave away is not solved.",
  ],
  daily: [
    "The daily puzzles",
    "Each game has one puzzle a day, the same for everyone, and your first try counts. Win day after day for a streak, and copy your result for friends: it gives nothing away. The last seven days can be played without a score.",
  ],
  together: [
    "Two players",
    "One types a secret word, the other guesses it, and then you swap. Each of you has a score.",
  ],
  learn: [
    "Learning the capitals",
    "A short lesson each day asks what you are about to forget. Give the date of your exam, and it sets the pace. Your own lists can be learnt in the same way.",
  ],
  keys: [
    "With a keyboard",
    "In Hangman, type letters, or / for the whole answer. In Word Salad, move with the arrow keys, press Enter on a word’s first letter, and type the word.",
  ],
  progress: [
    "Your progress",
    "Every move is saved in this browser, so you can stop at any time. A backup takes your scores, games and lists to another device. After one visit the site works offline, with the lists that you have played, and you can add it to your home screen.",
  ],
} satisfies Record<string, Topic>;

const teachers = {
  list: [
    "Your list",
    "On Make, type or paste your words, one a line, or choose a Word, Excel or text file. For a clue, write “otter | swims in rivers”. The list is saved as you type, and its earlier versions are kept.",
  ],
  paper: [
    "Worksheets",
    "One list makes a word search, Hangman sheets, missing letters and scrambled words. Print them or download a PDF, with an answer key, at three levels, or with a different sheet for each pupil. An emoji as a clue prints as a picture.",
  ],
  projector: [
    "The projector",
    "Together plays your list or a secret word with up to four teams, in full screen. A miss passes the turn, the team that completes the word scores, and the match ends with the standings.",
  ],
  homework: [
    "Homework",
    "Send a link or show its QR code, and each pupil ends with a card to send back. The card shows which words need practice, but is no proof: anyone can change its text. For a score in Moodle or Canvas, upload the SCORM package and allow one attempt.",
  ],
  blog: ["A class blog", "Embed gives you a game on your own words to paste into a blog or a site builder."],
  privacy: [
    "Privacy",
    "Nobody needs an account, and nothing is sent to a server. Your lists stay in this browser, so download a backup from Scores now and then. A link holds its whole puzzle.",
  ],
} satisfies Record<string, Topic>;

export const help = { forPlayers: "For players", forTeachers: "For teachers", players, teachers };

export type HelpMessages = typeof help;
