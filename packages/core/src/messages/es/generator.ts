import { MAX_SIDE, type Size } from "../../salad/grid.ts";
import { formatSize } from "../../salad/options.ts";
import { MAX_WORDS } from "../../salad/puzzle.ts";
import type { GeneratorMessages } from "../en/generator.ts";
import { counted, type OptionNamer } from "../wording.ts";

const listed = (why: string, texts: readonly string[]): string =>
  texts.length > 0 ? `${why}: ${texts.join(", ")}\n` : "";

const remedy = (size: Size | undefined, name: OptionNamer, otherwise: string): string =>
  size ? `Funciona con ${name("size", formatSize(size))}.` : otherwise;

export const generator: GeneratorMessages = {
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
  shapes: {
    circle: "Círculo",
    heart: "Corazón",
    star: "Estrella",
    diamond: "Rombo",
    triangle: "Triángulo",
    ring: "Anillo",
    tree: "Árbol",
    fish: "Pez",
  },
  progress: (placed, total) => `Colocando palabras: ${placed} de ${total}`,
};
