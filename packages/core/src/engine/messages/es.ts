import { counted } from "../../locales/wording.ts";
import type { Expected } from "../../options.ts";
import { MAX_FILE_BYTES } from "../../services/files.ts";
import { MAX_SET_LENGTH } from "../set.ts";
import type { CommonMessages } from "./en.ts";

function expectation(expected: Expected): string {
  if (expected.kind === "choice") return `un valor entre ${expected.choices.join(", ")}`;
  if (expected.kind === "like") return `algo como ${expected.examples.join(", ")}`;
  if (expected.kind === "number") return `un número entero de ${expected.min} a ${expected.max}`;
  if (expected.kind === "count") return `${expectation({ ...expected, kind: "number" })} o all`;
  if (expected.kind === "size") return `un tamaño como 15 o 20x12, como mucho ${expected.max}x${expected.max}`;
  return "straight, forward, all o puntos cardinales como E,S,SE";
}

const levels = { easy: "Fácil", normal: "Normal", hard: "Difícil" };
const regions = {
  africa: "África",
  americas: "América",
  "north-america": "América del Norte",
  "south-america": "América del Sur",
  asia: "Asia",
  europe: "Europa",
  eu: "Unión Europea",
  oceania: "Oceanía",
};

export const common: CommonMessages = {
  errors: {
    BadOption: ({ option, value, expected }, name) => `${name(option)} espera ${expectation(expected)}, no «${value}».`,
    OptionClash: ({ option, other, value }, name) =>
      `${name(option)} y ${name(other, value)} no se pueden usar a la vez.`,
    NeedsCapitals: ({ option }, name) => `${name(option)} solo funciona con las capitales incluidas.`,
    TwoLists: (_, name) => `${name("list")} elige una lista incluida, así que no se puede usar con una lista propia.`,
    FileUnreadable: ({ name, reason, detail, limit = MAX_FILE_BYTES }) =>
      `No se puede abrir ${name}: ${
        {
          missing: "el archivo no existe",
          folder: "es una carpeta, no un archivo",
          denied: "se ha denegado el permiso",
          tooLarge: `supera el límite de ${limit / 1e6} MB`,
          failed: "no se ha podido leer",
        }[reason]
      }${detail ? ` (${detail})` : ""}.`,
    LoadFailed: ({ detail }) => `No se ha podido cargar una parte de Wordnook (${detail}).`,
    BadShare: ({ reason }) =>
      ({
        notShared: "Esto no es un código, un enlace ni un archivo de juego de Wordnook.",
        cutShort: "Este juego está cortado. Copia el código o el enlace entero y vuelve a intentarlo.",
        damaged: "Este juego está dañado. Pide que te lo envíen de nuevo.",
        newer: "Este juego se hizo con un Wordnook más reciente. Actualiza para abrirlo.",
        tooLarge: "Es demasiado grande para un código: el límite es de 1 MB una vez descomprimido.",
      })[reason],
    SetTooLong: ({ count }, name) =>
      `Una serie tiene como máximo ${MAX_SET_LENGTH} palabras, y esta lista tiene ${count}. Usa ${name("rounds", String(MAX_SET_LENGTH))}, o divide la lista.`,
    OtherGame: ({ title }) => `Este código es para el juego «${title}».`,
  },
  troubles: {
    CannotSave: ({ detail }) => `Wordnook no puede guardar tu progreso (${detail}). Puedes jugar igualmente.`,
    Damaged: ({ keptAs, isSalvaged }) =>
      `Un registro guardado estaba dañado y se conserva como ${keptAs}.${isSalvaged ? " Lo que se pudo leer sigue contando." : ""}`,
    FromNewerVersion: ({ where }) => `${where} es de un Wordnook más reciente y se ha dejado como está.`,
  },
  won: "¡Has ganado!",
  lost: "¡Has perdido!",
  timeUp: "Se acabó el tiempo.",
  unsolved: "Sin resolver",
  daily: "Reto del día",
  notScored: "Ya has jugado el reto de hoy, así que esta partida no puntúa.",
  pastNotScored: "Es el reto de un día anterior, así que no puntúa.",
  revealed: "Las pistas lo han revelado, así que no cuenta como resuelto.",
  lastCard: "Último resultado",
  records: {
    time: "¡Tu mejor tiempo!",
    score: "¡Tu mejor puntuación!",
    both: "¡Tu mejor tiempo y tu mejor puntuación!",
    capitals: (won, all) => `Capitales acertadas: ${won} de ${all}`,
  },
  noHints: "Este nivel no tiene pistas.",
  hintsOff: "Este juego se juega sin pistas.",
  notKept: "Wordnook no puede guardar este resultado, así que no estará en tus puntuaciones.",
  copy: "Copiar resultado",
  copied: "Copiado",
  hint: "Pista",
  giveUp: "Rendirse",
  playAgain: "Jugar otra vez",
  nextWord: "Siguiente palabra",
  outOf: (number, length) => `${number} de ${length}`,
  card: {
    line: (label, value) => `${label}: ${value}`,
    name: "Nombre",
    solved: "Resueltas",
    hints: "Pistas",
    misses: "Fallos",
    missed: "Palabras sin resolver",
  },
  time: "Tiempo",
  timeLeft: "Tiempo restante",
  points: (count) => counted("es", count, "punto", "puntos"),
  streak: (days) => `Racha: ${counted("es", days, "día", "días")}`,
  levels,
  regions,
  shelves: {
    general: "Clásicos",
    children: "Para niños",
    adults: "Para adultos",
    seasons: "Estaciones y fiestas",
    beginners: "Para principiantes",
  },
  placing: (placed, total) => `Colocando palabras: ${placed} de ${total}`,
  options: {
    list: { label: "Lista", help: "Una lista incluida; consulta «wordnook lists»" },
    region: { label: "Región", help: "Solo las capitales de una región", choices: regions },
    level: { label: "Nivel", help: "La dificultad (normal por defecto)", choices: levels },
    seed: { label: "Semilla", help: "La misma semilla da el mismo juego", hint: "Misma semilla, mismo juego" },
    noHints: { label: "Sin pistas", help: "Jugar sin pistas" },
    title: { label: "Título", help: "El título del juego" },
    daily: { label: "Un juego nuevo cada día", help: "El reto del día, igual para todo el mundo" },
    day: { label: "Día", help: "El reto de un día anterior, sin puntuar (AAAA-MM-DD)" },
    timeLimit: { label: "Tiempo límite en segundos", help: "Terminar la ronda tras este tiempo" },
  },
};
