import { counted, type OptionNamer } from "../../../locales/wording.ts";
import { MAX_SIDE, MAX_WORDS, type Size } from "../grid.ts";
import { formatSize } from "../options.ts";
import type { SaladMessages } from "./en.ts";

const listed = (why: string, texts: readonly string[]): string =>
  texts.length > 0 ? `${why}: ${texts.join(", ")}\n` : "";

const remedy = (size: Size | undefined, name: OptionNamer, otherwise: string): string =>
  size ? `Funciona con ${name("size", formatSize(size))}.` : otherwise;

export const salad: SaladMessages = {
  title: "Sopa de letras",
  about: "Encuentra las palabras escondidas entre las letras.",
  howToPlay: [
    "Cada palabra de la lista se esconde en línea recta.",
    "Marca una palabra desde su primera letra hasta la última.",
    "Encuéntralas todas. Una línea errónea no cuesta nada.",
  ],
  command: "Jugar a la sopa de letras",
  today: "La sopa de letras de hoy",
  heading: "Sopa de letras",
  directions: {
    E: "hacia la derecha",
    SE: "hacia abajo a la derecha",
    S: "hacia abajo",
    SW: "hacia abajo a la izquierda",
    W: "hacia la izquierda",
    NW: "hacia arriba a la izquierda",
    N: "hacia arriba",
    NE: "hacia arriba a la derecha",
  },
  found: (text, left) =>
    `¡Has encontrado ${text}!${left > 0 ? ` ${counted("es", left, "palabra", "palabras")} por encontrar.` : ""}`,
  tally: (found, total) => `${counted("es", found, "encontrada", "encontradas")} de ${total}`,
  startsAt: (label, row, column) => `Pista: «${label}» empieza en la fila ${row}, columna ${column}.`,
  runs: (label, direction) => `Pista: «${label}» va ${direction}.`,
  offGrid: (row, column) => `No hay ninguna letra en ${row},${column}.`,
  notStraight: "Una palabra va en línea recta: horizontal, vertical o diagonal.",
  noSuchWord: (letters) => `${letters} no está en la lista.`,
  alreadyFound: (text) => `Ya has encontrado ${text}.`,
  message: (text) => `Mensaje oculto: ${text}`,
  prompt: "Encuentra una palabra (FILA,COLUMNA FILA,COLUMNA): ",
  howToType: "Escribe la primera y la última casilla de una palabra como FILA,COLUMNA FILA,COLUMNA: 0,2 0,6.",
  invitation: "Arrastra sobre una palabra, o marca su primera letra y escríbela.",
  chooseOtherEnd: "Ahora escribe la palabra o marca su otro extremo.",
  moveKey: "Mover",
  markKey: "Marcar",
  words: "Palabras por encontrar",
  firstLetterMark: "primera letra",
  foundMark: "encontrada",
  howToDraw: "Arrastra sobre una palabra, o toca su primera y su última letra.",
  howToSteer: "Muévete con letras o flechas. Intro al principio de la palabra, y escríbela.",
  anchored: (letter) => `Empiezas en ${letter}. Elige la última letra o escribe la palabra.`,
  pan: "Mover",
  errors: {
    WordsUnplaced: ({ placed, tooLong, noRoom, size, suggestion }, name) =>
      `Solo se ${placed.length === 1 ? "pudo" : "pudieron"} colocar ${placed.length} de ` +
      `${counted("es", placed.length + tooLong.length + noRoom.length, "palabra", "palabras")} en la cuadrícula.\n` +
      `${counted("es", tooLong.length + noRoom.length, "palabra se quedó", "palabras se quedaron")} fuera en ${size.width}×${size.height}.\n` +
      listed(tooLong.length === 1 ? "Demasiado larga" : "Demasiado largas", tooLong) +
      listed("Sin sitio (no se encontró ninguna disposición)", noRoom) +
      remedy(
        suggestion,
        name,
        `Ningún tamaño hasta ${MAX_SIDE}×${MAX_SIDE} bastó. Usa menos palabras o palabras más cortas.`,
      ),
    GridTooSmall: ({ size, shortest, suggestion }, name) =>
      `Ninguna palabra de la lista cabe en ${size.width}×${size.height}: la más corta tiene ${shortest} letras.\n` +
      remedy(suggestion, name, "Usa una cuadrícula más grande."),
    MessageTooLong: ({ missing, suggestion }, name) =>
      `No hay sitio para el mensaje oculto: ${missing === 1 ? "falta 1 casilla" : `faltan ${missing} casillas`}.\n` +
      remedy(suggestion, name, "Acórtalo o usa menos palabras."),
    StrayWord: ({ word, source, suggestion }, name) =>
      source === "message"
        ? `El mensaje oculto forma ${word}, una palabra de la lista o bloqueada, y no se encontró ninguna disposición que lo evite.\n` +
          remedy(suggestion, name, "Escribe el mensaje de otra forma.")
        : `No se encontró ningún relleno que evite formar ${word}, una palabra de la lista o bloqueada.\n` +
          remedy(suggestion, name, "Usa o bloquea menos palabras cortas."),
    NoWords: () => "La lista no tiene ninguna palabra para una sopa de letras.",
    TooManyWords: ({ count }, name) =>
      `Una sopa de letras admite como máximo ${MAX_WORDS} palabras, no ${count}. Sortea algunas con ${name("pick", "20")}.`,
    UnusableWords: ({ texts }) =>
      `Una palabra necesita al menos dos letras, sin cifras ni símbolos: ${texts.join(", ")}`,
    UnusableMessage: ({ text }) =>
      `El mensaje oculto «${text}» necesita letras y no admite cifras. Escribe los números con letras.`,
    BadMask: ({ name, reason }) =>
      reason === "empty"
        ? `La forma de ${name} no tiene casillas. Dibújala con un # por casilla.`
        : `La forma de ${name} supera ${MAX_SIDE}×${MAX_SIDE}.`,
  },
  options: {
    size: { label: "Tamaño", help: "Columnas y filas, como 15 o 20x12", hint: "Por ejemplo, 15 o 20x12" },
    directions: {
      label: "Direcciones",
      help: "Cómo van las palabras: straight, forward, all o puntos cardinales",
      choices: { straight: "Derecha y abajo", forward: "También diagonales", all: "Las ocho", custom: "A elegir" },
    },
    pick: {
      label: "Número de palabras",
      help: "Sacar este número de palabras de la lista",
      hint: "Se sortean de la lista",
    },
    effort: {
      label: "Búsqueda de sitio",
      help: "Cuánto tiempo buscar sitio (normal por defecto)",
      choices: { quick: "Rápida", normal: "Normal", max: "A fondo" },
    },
    shape: {
      label: "Forma",
      help: "Un archivo de texto con # por casilla, o una forma",
      choices: {
        circle: "Círculo",
        heart: "Corazón",
        star: "Estrella",
        diamond: "Rombo",
        triangle: "Triángulo",
        ring: "Anillo",
        tree: "Árbol",
        fish: "Pez",
      },
    },
    block: {
      label: "Palabras excluidas",
      help: "Más palabras que no deben salir en la cuadrícula",
      hint: "Las palabrotas se excluyen siempre",
    },
    stripAccents: { label: "Quitar las tildes", help: "Escribir las letras sin tildes" },
    message: {
      label: "Mensaje oculto",
      help: "Ocultar un mensaje en las casillas libres",
      hint: "Lo forman las letras sobrantes",
    },
    lowercase: { label: "Letras minúsculas", help: "Mostrar minúsculas" },
    clues: { label: "Definiciones en lugar de palabras", help: "Listar las pistas en vez de las palabras" },
    skipArticles: {
      label: "Omitir los artículos",
      help: "Dejar el artículo inicial en la lista, pero no en la cuadrícula",
      hint: "«la nutria» se esconde como NUTRIA",
    },
  },
};
