import type { Expected } from "../../options.ts";
import type { CommonMessages } from "../en/common.ts";
import { counted } from "../wording.ts";

const games = { hangman: "Ahorcado", salad: "Sopa de letras" };

function expectation(expected: Expected): string {
  if (expected.kind === "choice") return `un valor entre ${expected.choices.join(", ")}`;
  if (expected.kind === "number") return `un número entero de ${expected.min} a ${expected.max}`;
  if (expected.kind === "size") return `un tamaño como 15 o 20x12, como mucho ${expected.max}x${expected.max}`;
  return "straight, forward, all o puntos cardinales como E,S,SE";
}

export const common: CommonMessages = {
  errors: {
    BadOption: ({ option, value, expected }, name) => `${name(option)} espera ${expectation(expected)}, no «${value}».`,
    OptionClash: ({ option, other, value }, name) =>
      `${name(option)} y ${name(other, value)} no se pueden usar a la vez.`,
    NeedsCapitals: ({ option }, name) => `${name(option)} solo funciona con las capitales incluidas.`,
    TwoLists: (_, name) => `${name("list")} elige una lista incluida, así que no se puede usar con una lista propia.`,
    FileUnreadable: ({ name, reason, detail }) =>
      `No se puede abrir ${name}: ${
        {
          missing: "el archivo no existe",
          folder: "es una carpeta, no un archivo",
          denied: "se ha denegado el permiso",
          tooLarge: "supera el límite de 20 MB",
          failed: "no se ha podido leer",
        }[reason]
      }${detail ? ` (${detail})` : ""}.`,
    PartMissing: ({ detail }) => `No se ha podido cargar una parte de Wordnook (${detail}).`,
    BadShare: ({ reason }) =>
      ({
        notShared: "Esto no es un código, un enlace ni un archivo de juego de Wordnook.",
        cutShort: "Este juego está cortado. Copia el código o el enlace entero y vuelve a intentarlo.",
        damaged: "Este juego está dañado. Pide que te lo envíen de nuevo.",
        newer: "Este juego se hizo con un Wordnook más reciente. Actualiza para abrirlo.",
        tooLarge: "Es demasiado grande para un código: el límite es de 1 MB una vez descomprimido.",
      })[reason],
    OtherGame: ({ game }) => `Este código es para el juego «${games[game]}».`,
  },
  troubles: {
    CannotSave: ({ detail }) => `Wordnook no puede guardar tu progreso (${detail}). Puedes jugar igualmente.`,
    Damaged: ({ keptAs, isSalvaged }) =>
      `Un registro guardado estaba dañado y se conserva como ${keptAs}.${isSalvaged ? " Lo que se pudo leer sigue contando." : ""}`,
    FromNewerVersion: ({ where }) => `${where} es de un Wordnook más reciente y se ha dejado como está.`,
  },
  games,
  pictures: { gallows: "Horca", balloons: "Globos" },
  levels: { easy: "Fácil", normal: "Normal", hard: "Difícil" },
  regions: { africa: "África", americas: "América", asia: "Asia", europe: "Europa", oceania: "Oceanía" },
  lists: {
    capitals: "Capitales",
    words: "Palabras comunes",
    animals: "Animales",
    food: "Comida",
    space: "Espacio",
    sports: "Deportes",
    nature: "Naturaleza",
    music: "Música",
    school: "Escuela",
  },
  won: "¡Has ganado!",
  lost: "¡Has perdido!",
  timeUp: "Se acabó el tiempo.",
  unsolved: "Sin resolver",
  daily: "Reto del día",
  notScored: "Ya has jugado el reto de hoy, así que esta partida no puntúa.",
  noHints: "Este nivel no tiene pistas.",
  hint: "Pista",
  giveUp: "Rendirse",
  playAgain: "Jugar otra vez",
  time: "Tiempo",
  timeLeft: "Tiempo restante",
  points: (count) => counted("es", count, "punto", "puntos"),
  streak: (days) => `Racha: ${counted("es", days, "día", "días")}`,
};
