import { HINT_COST } from "@wordnook/core/engine";
import { counted } from "@wordnook/core/locales";
import type { CliMessages, ScreensMessages } from "./en.ts";

export const cli: CliMessages = {
  errors: {
    UnknownCommand: ({ typed, suggestion }) =>
      `Unbekannter Befehl „${typed}“. ${suggestion ? `Meintest du „wordnook ${suggestion}“?` : "Siehe „wordnook --help“."}`,
    UnknownOption: ({ typed, command, suggestion }) =>
      `Unbekannte Option ${typed}. ` +
      (suggestion ? `Meintest du --${suggestion}?` : `Siehe „wordnook ${command ? `${command} ` : ""}--help“.`),
    ForeignOption: ({ option, command, takers }) =>
      `--${option} ${command ? `gilt nicht für „${command}“` : "braucht einen Befehl"}. Die Option gehört zu: ${takers.join(", ")}.`,
    MissingValue: ({ option }) => `--${option} braucht einen Wert.`,
    UnwantedValue: ({ option }) => `--${option} nimmt keinen Wert an.`,
    MissingOperand: ({ command, example }) =>
      `„${command}“ braucht eine Datei${command === "open" ? ", einen Code oder einen Link" : ""}, etwa „wordnook ${command} ${example}“.`,
    NeedsFile: ({ option }) => `--${option} gilt für eine Listendatei, doch es wurde keine angegeben.`,
    ExtraOperand: ({ command, typed }) =>
      `„${typed}“ ist für „${command}“ ein Argument zu viel. Setze Namen und Texte mit Leerzeichen in Anführungszeichen.`,
    PdfToTerminal: () =>
      "Ein Terminal kann kein PDF und kein Zip zeigen. Schreibe es in eine Datei, etwa mit --out raetsel.pdf.",
    CannotWrite: ({ file, reason, detail }) =>
      `${file} lässt sich nicht schreiben: ${
        {
          noFolder: "Den Ordner gibt es nicht",
          folder: "Das ist ein Ordner, keine Datei",
          denied: "Der Zugriff wurde verweigert, oder ein anderes Programm hat die Datei geöffnet",
          full: "Der Datenträger ist voll",
          isInput: "Die Datei ist eine Eingabe dieses Befehls und würde überschrieben",
          notOwn:
            "Die Datei gibt es schon, und sie stammt nicht von make. Wähle einen anderen Namen, oder ersetze sie mit --force",
          notBackup: "Die Datei gibt es schon, und sie ist keine Sicherung dieser Version. Wähle einen anderen Namen",
          failed: "Das System hat es abgelehnt",
        }[reason]
      }${detail ? ` (${detail})` : ""}.`,
    CannotServe: ({ address, reason, detail }) =>
      `Der Server kann auf ${address} nicht starten: ${
        {
          inUse: "Der Port ist belegt. Wähle mit --port einen anderen oder mit --port 0 einen freien",
          denied: "Der Zugriff wurde verweigert. Versuche einen --port über 1023",
          noAddress: "Dieser Computer hat keine solche Adresse. Mit --host 0.0.0.0 gelten alle, die er hat",
          failed: "Das System hat es abgelehnt",
        }[reason]
      }${detail ? ` (${detail})` : ""}.`,
    NothingToResume: () => "Es gibt kein offenes Spiel zum Fortsetzen.",
    Crash: ({ detail }) => `In Wordnook ist ein interner Fehler aufgetreten (${detail}).`,
  },
  error: (text) => `Fehler: ${text}`,
  labelled: (label, value) => `${label}: ${value}`,
  skippedLine: (line, text, reason) => `Zeile ${line}, „${text}“: ${reason}`,
  skipped: (line) => `Ausgelassen: ${line}.`,
  moreSkipped: (count) =>
    `${counted("de", count, "weiterer Eintrag wurde", "weitere Einträge wurden")} ausgelassen. „wordnook check“ zeigt alle.`,
  line: {
    welcome: "Tippe /help für Hilfe oder /quit zum Beenden.",
    playAgain: "Noch einmal spielen? (j/n)",
    yes: ["j", "ja", "y", "yes"],
    no: ["n", "nein", "no"],
    yesOrNo: "Tippe j für ja oder n für nein.",
    unknownOrder: "Diesen Befehl gibt es nicht.",
    orders: [
      `  /hint    Ein Tipp, für ${HINT_COST} Punkte`,
      "  /giveup  Aufgeben und die Lösung sehen",
      "  /help    Diese Hilfe zeigen",
      "  /quit    Beenden; „wordnook resume“ setzt ein Spiel fort",
    ],
  },
  check: {
    game: "Das Spiel, für das die Liste ist (Standard: hangman)",
    entries: (count, game) => `${counted("de", count, "Eintrag", "Einträge")} für ${game}`,
    skipped: "Ausgelassen oder zusammengeführt",
    passedOver: "Übergangen",
  },
  make: {
    puzzles: (done, total) => `Rätsel werden erstellt: ${done} von ${total}`,
    pages: (done, total) => `Seiten werden gezeichnet: ${done} von ${total}`,
    wrote: (file) => `${file} wurde geschrieben.`,
  },
  lists: { howToUse: "Nutze eine mit ihrem Namen, etwa „wordnook hangman --list animals“." },
  open: {
    several: (count) => `Diese Datei enthält ${count} Rätsel. Spiele noch einmal für das nächste.`,
    mixed: (game) => `Diese Datei mischt die Spiele. Nur die Rätsel für ${game} werden gespielt.`,
  },
  web: {
    serving: (address) => `Wordnook läuft unter ${address}`,
    forOthers: (address) => `Andere Geräte in diesem Netz öffnen ${address}`,
    onlyHere: "Nur dieser Computer erreicht die Seite. Für das Netz einer Klasse gib --host 0.0.0.0 an.",
    stop: "Beende mit Strg-C.",
  },
  help: {
    about: "Galgenmännchen mit den Hauptstädten der Welt und Wortsalat, ein Suchrätsel.",
    bare: "Ohne Befehl öffnet sich das Menü, ohne Terminal Galgenmännchen im Zeilenmodus.",
    dash: "Die Datei - ist die Standardeingabe.",
    more: "„wordnook BEFEHL --help“ zeigt die Optionen eines Befehls. „wordnook lists“ zeigt die eingebauten Listen.",
    inFull: (command) => `„wordnook help ${command}“ erklärt jede Option.`,
    usage: "Aufruf:",
    commands: "Befehle:",
    options: "Optionen:",
    puzzleOptions: "Das Rätsel:",
    pageOptions: "Die gedruckte Seite:",
    bookOptions: "Ein Buch:",
    listOptions: "Eine Listendatei lesen:",
    otherOptions: "Erweitert:",
    examples: "Beispiele:",
    placeholders: {
      COMMAND: "BEFEHL",
      OPTIONS: "OPTIONEN",
      FILE: "DATEI",
      NAME: "NAME",
      SECONDS: "SEKUNDEN",
      ADDRESS: "ADRESSE",
      TEXT: "TEXT",
      DATE: "DATUM",
      CODE: "CODE",
      LINK: "LINK",
    },
  },
  commands: {
    learn: "Die Hauptstädte oder eine Liste mit Hinweisen lernen",
    resume: "Das letzte offene Spiel fortsetzen",
    open: "Ein geteiltes Rätsel oder eine Datei von make spielen",
    make: "Rätsel und Arbeitsblätter erstellen",
    check: "Zeigen, wie eine Liste gelesen wird",
    lists: "Die eingebauten Listen zeigen",
    scores: "Bestenlisten und Statistik zeigen",
    backup: "Den ganzen Fortschritt in eine Datei sichern",
    restore: "Eine Sicherung zum Fortschritt hinzufügen",
    web: "Die Website starten und ihre Adresse zeigen",
  },
  options: {
    lang: "Sprache der Meldungen, Listen und Arbeitsblätter",
    help: "Diese Hilfe zeigen",
    version: "Die Version zeigen",
    plain: "Im Zeilenmodus statt im Vollbild spielen",
    out: "In eine Datei schreiben; die Endung nennt das Format",
    json: "JSON ausgeben",
    port: "Der Port; 0 nimmt einen freien (Standard: 4173)",
    force: "Mit --out auch eine Datei ersetzen, die nicht von make stammt",
    host: "Die Adresse des Servers; 0.0.0.0 lässt andere Geräte zu (Standard: 127.0.0.1)",
  },
};

export const screens: ScreensMessages = {
  keys: { enter: "Enter", escape: "Esc", space: "Leertaste", pageUp: "Bild↑", pageDown: "Bild↓" },
  continue: "Weiterspielen",
  settings: {
    level: "Stufe",
    list: "Wortliste",
    region: "Region",
    picture: "Bild",
    directions: "Richtungen",
    shape: "Form",
  },
  unset: { list: "Standard", region: "Ganze Welt", directions: "Je nach Stufe", shape: "Quadrat" },
  earlier: "Frühere Tagesrätsel",
  done: "Fertig",
  about: {
    together: "Eine Person tippt ein geheimes Wort, die andere rät es.",
    continue: "Mach da weiter, wo du aufgehört hast.",
    daily: "Für alle dasselbe Rätsel, jeden Tag ein neues.",
    learn: "Jeden Tag ein paar neue Hauptstädte, wiederholt, bis sie sitzen.",
    scores: "Deine Bestenliste, Bestzeiten und Serien.",
    level: "Eine schwerere Stufe bringt mehr Punkte.",
    list: "Standard: Hauptstädte bei Galgenmännchen, Alltagswörter bei Wortsalat.",
    region: "Spiele und lerne die Hauptstädte eines Erdteils.",
    picture: "Was Galgenmännchen für deine Fehler zeichnet.",
    directions: "In welche Richtungen die Wörter im Wortsalat laufen.",
    shape: "Der Umriss des Gitters im Wortsalat.",
    earlier: "Die Rätsel der letzten sieben Tage, ohne Wertung.",
  },
  match: {
    player: (number) => `Person ${number}`,
    sets: (number) => `Person ${number} denkt sich das Wort aus.`,
    guesses: (number) => `Person ${number} rät`,
    point: (number) => `Ein Punkt für Person ${number}!`,
    noPoint: "Für dieses Wort gibt es keinen Punkt.",
    wins: (number) => `Person ${number} gewinnt!`,
    draw: "Unentschieden.",
    end: "Partie beenden",
  },
  take: "Übernehmen",
  scroll: "Blättern",
  choose: "Wählen",
  open: "Öffnen",
  change: "Ändern",
  quit: "Beenden",
  menu: "Menü",
  cancel: "Abbrechen",
  otherGame: "Anderes Spiel",
  keepPlaying: "Weiterspielen",
  quitAndPrint: "Beenden und Ergebnis ausgeben",
  confirmGiveUp: "Aufgeben und die Lösung sehen?",
  paused: "Pause",
  preparing: "Das Rätsel entsteht…",
  tooSmall: "Das Fenster ist zu klein. Vergrößere es, dann geht es weiter.",
};
