import { counted, type OptionNamer } from "../../../locales/wording.ts";
import { MAX_SIDE, MAX_WORDS, type Size } from "../grid.ts";
import { formatSize } from "../options.ts";
import type { SaladMessages } from "./en.ts";

const listed = (why: string, texts: readonly string[]): string =>
  texts.length > 0 ? `${why}: ${texts.join(", ")}\n` : "";

const remedy = (size: Size | undefined, name: OptionNamer, otherwise: string): string =>
  size ? `Mit ${name("size", formatSize(size))} klappt es.` : otherwise;

export const salad: SaladMessages = {
  title: "Wortsalat",
  about: "Finde die Wörter, die sich im Buchstabengitter verstecken.",
  howToPlay: [
    "Jedes Wort der Liste steht in gerader Linie im Gitter.",
    "Markiere ein Wort vom ersten bis zum letzten Buchstaben.",
    "Finde alle. Eine falsche Linie kostet nichts.",
  ],
  command: "Wortsalat spielen, ein Suchrätsel",
  today: "Wortsalat des Tages",
  heading: "Wortsuche",
  directions: {
    E: "nach rechts",
    SE: "nach rechts unten",
    S: "nach unten",
    SW: "nach links unten",
    W: "nach links",
    NW: "nach links oben",
    N: "nach oben",
    NE: "nach rechts oben",
  },
  found: (text, left) => `${text} gefunden!${left > 0 ? ` Noch ${counted("de", left, "Wort", "Wörter")}.` : ""}`,
  tally: (found, total) => `${found} von ${total} gefunden`,
  startsAt: (label, row, column) => `Tipp: „${label}“ beginnt in Zeile ${row}, Spalte ${column}.`,
  runs: (label, direction) => `Tipp: „${label}“ verläuft ${direction}.`,
  offGrid: (row, column) => `Bei ${row},${column} steht kein Buchstabe.`,
  notStraight: "Ein Wort verläuft gerade: waagerecht, senkrecht oder diagonal.",
  noSuchWord: (letters) => `${letters} steht nicht in der Liste.`,
  alreadyFound: (text) => `${text} hast du schon gefunden.`,
  message: (text) => `Versteckte Botschaft: ${text}`,
  prompt: "Finde ein Wort (ZEILE,SPALTE ZEILE,SPALTE): ",
  howToType: "Tippe das erste und das letzte Feld eines Wortes als ZEILE,SPALTE ZEILE,SPALTE, etwa 0,2 0,6.",
  invitation: "Ziehe über ein Wort, oder markiere seinen Anfang und tippe es.",
  chooseOtherEnd: "Tippe jetzt das Wort oder markiere sein anderes Ende.",
  moveKey: "Bewegen",
  markKey: "Markieren",
  words: "Gesuchte Wörter",
  firstLetterMark: "Anfangsbuchstabe",
  foundMark: "gefunden",
  howToDraw: "Zieh über ein Wort oder tippe Anfang und Ende an.",
  howToSteer: "Steuere mit Buchstaben oder Pfeilen. Enter am Wortanfang, dann tippen.",
  anchored: (letter) => `Anfang bei ${letter}. Wähle den letzten Buchstaben oder tippe das Wort.`,
  pan: "Schieben",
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
    GridTooSmall: ({ size, shortest, suggestion }, name) =>
      `Kein Wort der Liste passt in ${size.width}×${size.height}: Das kürzeste hat ${shortest} Buchstaben.\n` +
      remedy(suggestion, name, "Nimm ein größeres Gitter."),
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
  options: {
    size: { label: "Gittergröße", help: "Spalten und Zeilen, etwa 15 oder 20x12", hint: "Etwa 15 oder 20x12" },
    directions: {
      label: "Richtungen",
      help: "Wie Wörter verlaufen: straight, forward, all oder Himmelsrichtungen",
      choices: { straight: "Rechts und abwärts", forward: "Auch diagonal", all: "Alle acht", custom: "Selbst wählen" },
    },
    pick: { label: "Anzahl der Wörter", help: "So viele Wörter aus der Liste ziehen", hint: "Aus der Liste gezogen" },
    effort: {
      label: "Platzsuche",
      help: "Wie lange nach Platz gesucht wird (Standard: normal)",
      choices: { quick: "Schnell", normal: "Normal", max: "Gründlich" },
    },
    shape: {
      label: "Form",
      help: "Eine Textdatei mit # für jedes Feld oder eine Form",
      choices: {
        circle: "Kreis",
        heart: "Herz",
        star: "Stern",
        diamond: "Raute",
        triangle: "Dreieck",
        ring: "Ring",
        tree: "Baum",
        fish: "Fisch",
      },
    },
    block: {
      label: "Gesperrte Wörter",
      help: "Weitere Wörter, die im Gitter nicht vorkommen dürfen",
      hint: "Schimpfwörter sind immer gesperrt",
    },
    stripAccents: { label: "Akzente entfernen", help: "Buchstaben ohne Umlautpunkte und Akzente schreiben" },
    message: {
      label: "Versteckte Botschaft",
      help: "Eine Botschaft in den freien Feldern verstecken",
      hint: "Steht in den übrigen Buchstaben",
    },
    lowercase: { label: "Kleinbuchstaben", help: "Kleinbuchstaben zeigen" },
    clues: { label: "Hinweise statt Wörter zeigen", help: "Die Hinweise statt der Wörter auflisten" },
    skipArticles: {
      label: "Artikel weglassen",
      help: "Einen Artikel am Anfang in der Liste zeigen, aber nicht im Gitter",
      hint: "„der Otter“ steht als OTTER im Gitter",
    },
  },
};
