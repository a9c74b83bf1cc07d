import { MAX_SIDE, type Size } from "../../salad/grid.ts";
import { formatSize } from "../../salad/options.ts";
import { MAX_WORDS } from "../../salad/puzzle.ts";
import type { GeneratorMessages } from "../en/generator.ts";
import { counted, type OptionNamer } from "../wording.ts";

const listed = (why: string, texts: readonly string[]): string =>
  texts.length > 0 ? `${why}: ${texts.join(", ")}\n` : "";

const remedy = (size: Size | undefined, name: OptionNamer, otherwise: string): string =>
  size ? `Mit ${name("size", formatSize(size))} klappt es.` : otherwise;

export const generator: GeneratorMessages = {
  errors: {
    WordsUnplaced: ({ placed, tooLong, noRoom, size, suggestion }, name) =>
      `Nur ${placed.length} von ${counted("de", placed.length + tooLong.length + noRoom.length, "Wort", "Wörtern")} ` +
      `${placed.length === 1 || placed.length + tooLong.length + noRoom.length === 1 ? "konnte" : "konnten"} im Gitter platziert werden.\n` +
      `${counted("de", tooLong.length + noRoom.length, "Wort fand", "Wörter fanden")} in ${size.width}×${size.height} keinen Platz.\n` +
      listed("Zu lang", tooLong) +
      listed("Kein Platz (es wurde keine Anordnung gefunden)", noRoom) +
      remedy(
        suggestion,
        name,
        `Keine Größe bis ${MAX_SIDE}×${MAX_SIDE} hat gereicht. Nimm weniger oder kürzere Wörter.`,
      ),
    MessageTooLong: ({ missing, suggestion }, name) =>
      `Für die versteckte Botschaft ist kein Platz: Es ${missing === 1 ? "fehlt 1 Feld" : `fehlen ${missing} Felder`}.\n` +
      remedy(suggestion, name, "Kürze sie oder nimm weniger Wörter."),
    StrayWord: ({ word, source, suggestion }, name) =>
      source === "message"
        ? `In der versteckten Botschaft steht ${word}, ein gesuchtes oder gesperrtes Wort. Es wurde keine Anordnung gefunden, die das vermeidet.\n` +
          remedy(suggestion, name, "Formuliere die Botschaft um.")
        : `Es wurden keine Füllbuchstaben gefunden, die ${word} vermeiden, ein gesuchtes oder gesperrtes Wort.\n` +
          remedy(suggestion, name, "Nimm oder sperre weniger kurze Wörter."),
    NoWords: () => "Die Liste enthält kein Wort für ein Rätsel.",
    TooManyWords: ({ count }, name) =>
      `Ein Rätsel fasst höchstens ${MAX_WORDS} Wörter, nicht ${count}. Mit ${name("pick", "20")} wird eine Auswahl gezogen.`,
    UnusableWords: ({ texts }) =>
      `Ein Wort braucht mindestens zwei Buchstaben und darf keine Ziffern oder Symbole enthalten: ${texts.join(", ")}`,
    UnusableMessage: ({ text }) =>
      `Die versteckte Botschaft „${text}“ braucht Buchstaben und darf keine Ziffern enthalten. Schreibe Zahlen aus.`,
    BadMask: ({ name, reason }) =>
      reason === "empty"
        ? `Die Form in ${name} hat keine Felder. Zeichne sie mit einem # für jedes Feld.`
        : `Die Form in ${name} ist größer als ${MAX_SIDE}×${MAX_SIDE}.`,
  },
  shapes: {
    circle: "Kreis",
    heart: "Herz",
    star: "Stern",
    diamond: "Raute",
    triangle: "Dreieck",
    ring: "Ring",
    tree: "Baum",
    fish: "Fisch",
  },
  progress: (placed, total) => `Wörter werden platziert: ${placed} von ${total}`,
};
