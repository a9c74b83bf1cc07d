import { counted } from "../../../locales/wording.ts";
import type { HangmanMessages } from "./en.ts";

const answer = { place: "le nom du lieu", word: "le mot" };

export const hangman: HangmanMessages = {
  title: "Le pendu",
  about: "Devine la réponse lettre par lettre. À six erreurs, c’est perdu.",
  howToPlay: [
    "Devine la réponse cachée, une lettre à la fois.",
    "Une bonne lettre apparaît partout. Une mauvaise est une erreur.",
    "Trouve la réponse avant d’avoir fait trop d’erreurs.",
  ],
  hidden: {
    both: "Une capitale et son pays",
    capital: "Une capitale",
    place: "Un lieu",
    word: "Un mot",
    theme: (title) => `Thème : ${title}`,
  },
  command: "Jouer au pendu, sur les capitales ou ta liste",
  today: "Le pendu du jour",
  heading: "Le pendu",
  answerIs: { place: "Le lieu est :", word: "Le mot est :" },
  moves: {
    hit: (letter, subject) => `${letter} est dans ${answer[subject]}`,
    miss: (letter, subject) => `${letter} n’est pas dans ${answer[subject]}`,
    hint: (letter, subject) => `Indice : ${letter} est dans ${answer[subject]}`,
  },
  answers: {
    right: (text) => `« ${text} » est juste`,
    capital: (text) => `« ${text} » est bien la capitale. Reste le pays`,
    wrong: (text) => `« ${text} » n’est pas la réponse`,
  },
  facts: {
    group: (name) => `Groupe : ${name}`,
    region: (name) => `Région : ${name}`,
    country: (name) => `Pays : ${name}`,
    clue: (text) => `Définition : ${text}`,
  },
  emptyGuess: "Tape une lettre.",
  severalLetters: "Une seule lettre à la fois, s’il te plaît.",
  notALetter: (input) => `« ${input} » n’est pas une lettre.`,
  onlyJamo: "Ce n’est qu’une partie de syllabe. Tapes-en une entière.",
  alreadyGuessed: (letter) => `Tu as déjà proposé ${letter}.`,
  missesLeft: (count) => counted("fr", count, "erreur restante", "erreurs restantes"),
  prompt: "Propose une lettre : ",
  howToType: "Tape une lettre, puis Entrée, ou /solve et la réponse entière.",
  solve: "Résoudre",
  wholeAnswer: "La réponse entière",
  costOfSolving: "Une mauvaise réponse compte pour une erreur.",
  cancel: "Annuler",
  invitation: {
    place: "Quel est ce lieu ? Tape une lettre ou clique dessus.",
    word: "Quel est ce mot ? Tape une lettre ou clique dessus.",
  },
  guessKey: "Proposer",
  howToPick: "Choisis une lettre, ou tape-la.",
  blank: "vide",
  hit: "juste",
  miss: "faux",
  letters: "Lettres",
  map: (place) => `${place} sur la carte`,
  secret: {
    label: "Mot secret",
    staysHidden: "Il reste caché pendant que tu le tapes.",
    start: "Commencer",
    noLetter: "Un mot secret doit avoir au moins une lettre.",
    tooLong: (most) => `Un mot secret peut avoir au plus ${most} caractères.`,
    tally: (guessed, played) => `Mots devinés : ${guessed} sur ${played}`,
  },
  errors: {},
  options: {
    picture: {
      label: "Dessin",
      help: "Ce qui est dessiné pour les erreurs",
      choices: { gallows: "Potence", balloons: "Ballons" },
    },
    strictAccents: {
      label: "Les lettres accentuées se devinent à part",
      help: "Une lettre accentuée se devine à part",
    },
    misses: {
      label: "Erreurs pour perdre",
      help: "Combien d’erreurs font perdre, de 3 à 12 (sinon 6)",
      hint: "De 3 à 12, sinon six",
    },
    lowercase: { label: "Lettres minuscules", help: "Afficher des minuscules" },
    clues: { label: "Afficher les définitions", help: "Afficher la définition de chaque entrée dès le début" },
    rounds: {
      label: "Mots par série",
      help: "Jouer une série de tant de mots, puis un bilan",
      hint: "Un nombre, ou all pour tous",
    },
    secret: { label: "À deux", help: "Demander un mot secret, à faire deviner" },
  },
};
