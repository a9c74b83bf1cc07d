import { counted } from "../../../locales/wording.ts";
import type { HangmanMessages } from "./en.ts";

const answer = { place: "el nombre del lugar", word: "la palabra" };

export const hangman: HangmanMessages = {
  title: "Ahorcado",
  about: "Adivina la respuesta letra a letra. Con seis fallos pierdes.",
  howToPlay: [
    "Adivina la respuesta oculta, letra a letra.",
    "Una letra correcta sale en todos sus sitios. Una errónea es un fallo.",
    "Encuentra la respuesta antes de agotar los fallos.",
  ],
  hidden: {
    both: "Una capital y su país",
    capital: "Una capital",
    place: "Un lugar",
    word: "Una palabra",
    theme: (title) => `Tema: ${title}`,
  },
  command: "Jugar al ahorcado, con las capitales o tu lista",
  today: "El ahorcado de hoy",
  heading: "El ahorcado",
  answerIs: { place: "El lugar es:", word: "La palabra es:" },
  moves: {
    hit: (letter, subject) => `${letter} está en ${answer[subject]}`,
    miss: (letter, subject) => `${letter} no está en ${answer[subject]}`,
    hint: (letter, subject) => `Pista: ${letter} está en ${answer[subject]}`,
  },
  answers: {
    right: (text) => `«${text}» es correcto`,
    capital: (text) => `«${text}» es la capital. Falta el país`,
    wrong: (text) => `«${text}» no es la respuesta`,
  },
  facts: {
    group: (name) => `Grupo: ${name}`,
    region: (name) => `Región: ${name}`,
    country: (name) => `País: ${name}`,
    clue: (text) => `Definición: ${text}`,
  },
  emptyGuess: "Escribe una letra.",
  severalLetters: "Solo una letra cada vez, por favor.",
  notALetter: (input) => `«${input}» no es una letra.`,
  onlyJamo: "Eso es solo una parte de una sílaba. Escribe una entera.",
  alreadyGuessed: (letter) => `Ya has probado la ${letter}.`,
  missesLeft: (count) => counted("es", count, "fallo restante", "fallos restantes"),
  prompt: "Di una letra: ",
  howToType: "Escribe una letra y pulsa Intro, o /solve y la respuesta entera.",
  solve: "Resolver",
  wholeAnswer: "La respuesta entera",
  costOfSolving: "Una respuesta equivocada cuenta como un fallo.",
  cancel: "Cancelar",
  invitation: {
    place: "¿Qué lugar es? Escribe una letra o haz clic en ella.",
    word: "¿Qué palabra es? Escribe una letra o haz clic en ella.",
  },
  guessKey: "Probar",
  howToPick: "Elige una letra o escríbela.",
  blank: "hueco",
  hit: "acierto",
  miss: "fallo",
  letters: "Letras",
  map: (place) => `${place} en el mapa`,
  secret: {
    label: "Palabra secreta",
    staysHidden: "No se ve mientras la escribes.",
    start: "Empezar",
    noLetter: "Una palabra secreta necesita al menos una letra.",
    tooLong: (most) => `Una palabra secreta puede tener como mucho ${most} caracteres.`,
    tally: (guessed, played) => `Adivinadas: ${guessed} de ${played}`,
  },
  errors: {},
  options: {
    picture: {
      label: "Dibujo",
      help: "Lo que se dibuja por los fallos",
      choices: { gallows: "Horca", balloons: "Globos" },
    },
    strictAccents: { label: "Las letras con tilde se adivinan aparte", help: "Una letra con tilde se adivina aparte" },
    misses: {
      label: "Fallos para perder",
      help: "Con cuántos fallos se pierde, de 3 a 12 (si no, 6)",
      hint: "De 3 a 12; si no, seis",
    },
    lowercase: { label: "Letras minúsculas", help: "Mostrar minúsculas" },
    clues: { label: "Mostrar las definiciones", help: "Mostrar desde el principio la definición de cada entrada" },
    rounds: {
      label: "Palabras por serie",
      help: "Jugar una serie de tantas palabras, con resumen",
      hint: "Un número, o all para todas",
    },
    secret: { label: "Dos jugadores", help: "Pedir una palabra secreta para que otro la adivine" },
  },
};
