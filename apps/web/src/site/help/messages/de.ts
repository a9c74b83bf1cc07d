import type { HelpMessages } from "./en.ts";

export const help: HelpMessages = {
  forPlayers: "Zum Spielen",
  forTeachers: "Für Lehrkräfte",
  players: {
    levels: [
      "Stufen und Listen",
      "Beim Galgenmännchen verrät Leicht das Land, einen Hinweis oder einen Buchstaben, und bei Schwer gibt es keine Tipps. Im Wortsalat wächst das Gitter mit der Stufe, und bei Schwer laufen die Wörter in alle acht Richtungen. Jede Liste passt zu beiden Spielen.",
    ],
    points: [
      "Tipps und Punkte",
      "Ein Sieg bringt 1000 Punkte, abzüglich 50 je Fehler, 100 je Tipp und 1 je Sekunde. Bei Normal zählt das doppelt, bei Schwer dreifach. Ein Wort, das Tipps verraten haben, gilt nicht als gelöst.",
    ],
    daily: [
      "Die Tagesrätsel",
      "Jedes Spiel hat ein Rätsel am Tag, für alle dasselbe, und dein erster Versuch zählt. Gewinne Tag für Tag für eine Serie, und kopiere dein Ergebnis für Freunde: Es verrät nichts. Die letzten sieben Tage kannst du ohne Punkte spielen.",
    ],
    together: [
      "Zu zweit",
      "Eine Person tippt ein geheimes Wort, die andere rät, und dann wird getauscht. Beide haben ihre eigenen Punkte.",
    ],
    learn: [
      "Hauptstädte lernen",
      "Eine kurze Lektion am Tag fragt ab, was du bald vergessen würdest. Gib das Datum deiner Prüfung an, und das Tempo richtet sich danach. Eigene Listen lernst du genauso.",
    ],
    keys: [
      "Mit der Tastatur",
      "Tippe beim Galgenmännchen Buchstaben, oder / für die ganze Lösung. Bewege dich im Wortsalat mit den Pfeiltasten, drücke auf dem ersten Buchstaben eines Wortes Enter und tippe das Wort.",
    ],
    progress: [
      "Dein Fortschritt",
      "Jeder Zug wird in diesem Browser gespeichert, du kannst also jederzeit aufhören. Eine Sicherung bringt Punkte, Spiele und Listen auf ein anderes Gerät. Nach einem Besuch geht die Seite auch offline, mit den Listen, die du gespielt hast, und du kannst sie auf den Startbildschirm legen.",
    ],
  },
  teachers: {
    list: [
      "Deine Liste",
      "Tippe unter Erstellen deine Wörter ein, eines je Zeile, oder wähle eine Word-, Excel- oder Textdatei. Für einen Hinweis schreibst du „Otter | schwimmt im Fluss“. Die Liste wird beim Tippen gespeichert, und frühere Fassungen bleiben erhalten.",
    ],
    paper: [
      "Arbeitsblätter",
      "Aus einer Liste werden ein Suchsel, Galgenmännchen-Blätter, Lückenwörter und Schüttelwörter. Drucke sie oder lade ein PDF herunter, mit Lösung, in drei Stufen oder mit einem eigenen Blatt für jedes Kind. Ein Emoji als Hinweis wird als Bild gedruckt.",
    ],
    projector: [
      "Am Beamer",
      "Unter Gemeinsam spielen bis zu vier Teams deine Liste oder ein geheimes Wort im Vollbild. Nach einem Fehler ist das nächste Team dran, wer das Wort vollendet, bekommt den Punkt, und am Ende steht die Rangliste.",
    ],
    homework: [
      "Hausaufgaben",
      "Verschicke einen Link oder zeige seinen QR-Code, und jedes Kind bekommt am Ende eine Karte zum Zurückschicken. Sie zeigt, welche Wörter noch zu üben sind, ist aber kein Nachweis: Ihren Text kann jeder ändern. Für Punkte in Moodle oder Canvas lädst du das SCORM-Paket hoch und erlaubst einen Versuch.",
    ],
    blog: [
      "Im Klassenblog",
      "Unter Einbetten bekommst du ein Spiel mit deinen Wörtern zum Einfügen in ein Blog oder einen Homepage-Baukasten.",
    ],
    privacy: [
      "Datenschutz",
      "Niemand braucht ein Konto, und nichts geht an einen Server. Deine Listen bleiben in diesem Browser, lade also ab und zu eine Sicherung herunter. Ein Link enthält sein ganzes Rätsel.",
    ],
  },
};
