import { HINT_COST } from "../../round/round.ts";
import type { CliMessages } from "../en/cli.ts";
import { counted } from "../wording.ts";

export const cli: CliMessages = {
  errors: {
    UnknownCommand: ({ typed, suggestion }) =>
      `Commande inconnue : « ${typed} ». ${suggestion ? `Voulais-tu dire « wordnook ${suggestion} » ?` : "Consulte « wordnook --help »."}`,
    UnknownOption: ({ typed, command, suggestion }) =>
      `Option inconnue : ${typed}. ` +
      (suggestion
        ? `Voulais-tu dire --${suggestion} ?`
        : `Consulte « wordnook ${command ? `${command} ` : ""}--help ».`),
    ForeignOption: ({ option, command, takers }) =>
      `--${option} ${command ? `ne s’applique pas à « ${command} »` : "demande une commande"}. Cette option va avec : ${takers.join(", ")}.`,
    MissingValue: ({ option }) => `--${option} demande une valeur.`,
    UnwantedValue: ({ option }) => `--${option} ne prend pas de valeur.`,
    MissingOperand: ({ command, example }) =>
      `« ${command} » demande un fichier${command === "open" ? ", un code ou un lien" : ""}, comme dans « wordnook ${command} ${example} ».`,
    NeedsFile: ({ option }) => `--${option} sert à lire un fichier de liste, mais aucun n’a été donné.`,
    ExtraOperand: ({ command, typed }) =>
      `« ${typed} » est un argument de trop pour « ${command} ». Mets entre guillemets un nom ou un texte qui contient des espaces.`,
    UnknownEnding: ({ file, endings }) =>
      `L’extension de ${file} n’indique aucun format. Utilise ${endings.join(", ")}, ou ajoute --format.`,
    PdfToTerminal: () =>
      "Un terminal ne peut pas afficher un PDF. Écris-le dans un fichier, par exemple avec --out grille.pdf.",
    CannotWrite: ({ file, reason, detail }) =>
      `Impossible d’écrire ${file} : ${
        {
          noFolder: "son dossier n’existe pas",
          folder: "c’est un dossier, pas un fichier",
          denied: "l’accès est refusé, ou un autre programme l’a ouvert",
          full: "le disque est plein",
          isInput: "cette commande le lit, et il serait écrasé",
          notBackup: "il existe déjà, et ce n’est pas une sauvegarde de cette version. Choisis un autre nom",
          failed: "le système a refusé",
        }[reason]
      }${detail ? ` (${detail})` : ""}.`,
    CannotServe: ({ address, reason, detail }) =>
      `Impossible de lancer le serveur sur ${address} : ${
        {
          inUse: "le port est déjà utilisé. Choisis-en un autre avec --port, ou un port libre avec --port 0",
          denied: "l’accès est refusé. Essaie un --port supérieur à 1023",
          noAddress: "cet ordinateur n’a pas cette adresse. Utilise --host 0.0.0.0 pour toutes les siennes",
          failed: "le système a refusé",
        }[reason]
      }${detail ? ` (${detail})` : ""}.`,
    NothingToResume: () => "Il n’y a aucune partie en cours à reprendre.",
    Crash: ({ detail }) => `Wordnook a rencontré une erreur interne (${detail}).`,
  },
  error: (text) => `Erreur : ${text}`,
  labelled: (label, value) => `${label} : ${value}`,
  skippedLine: (line, text, reason) => `ligne ${line}, « ${text} » : ${reason}`,
  skipped: (line) => `Entrée écartée, ${line}.`,
  moreSkipped: (count) =>
    `${counted("fr", count, "autre entrée a été écartée", "autres entrées ont été écartées")}. « wordnook check » les montre toutes.`,
  line: {
    welcome: "Tape /help pour l’aide, ou /quit pour arrêter.",
    guess: "Propose une lettre : ",
    find: "Trouve un mot (LIGNE,COLONNE LIGNE,COLONNE) : ",
    answer: "Ta réponse : ",
    playAgain: "Rejouer ? (o/n)",
    practise: "Revoir les moins sûres ? (o/n)",
    yes: ["o", "oui", "y", "yes"],
    no: ["n", "non", "no"],
    yesOrNo: "Tape o pour oui ou n pour non.",
    howToGuess: "Tape une lettre, puis Entrée. À la sixième erreur, la partie est perdue.",
    howToFind: "Tape la première et la dernière case d’un mot : LIGNE,COLONNE LIGNE,COLONNE, par exemple 0,2 0,6.",
    howToAnswer: "Tape la capitale, ou seulement Entrée si tu ne la connais pas. /quit arrête.",
    unknownOrder: "Cette commande n’existe pas.",
    practiceOrders: "/hint montre une lettre, /giveup la réponse, et /quit arrête.",
    orders: [
      `  /hint    Un indice, pour ${HINT_COST} points`,
      "  /giveup  Abandonner et voir la réponse",
      "  /help    Afficher cette aide",
      "  /quit    Arrêter ; « wordnook resume » reprend une partie",
    ],
  },
  check: {
    entries: (count, game) => `${game} : ${counted("fr", count, "entrée", "entrées")}`,
    skipped: "Entrées écartées ou fusionnées",
    passedOver: "Laissé de côté",
  },
  make: {
    puzzles: (done, total) => `Création des grilles : ${done} sur ${total}`,
    pages: (done, total) => `Dessin des pages : ${done} sur ${total}`,
    wrote: (file) => `${file} a été écrit.`,
  },
  open: {
    several: (count) => `Ce fichier contient ${count} jeux. Rejoue pour passer au suivant.`,
    mixed: (game) => `Ce fichier mélange les jeux. Seules les parties de « ${game} » sont jouées.`,
  },
  web: {
    serving: (address) => `Wordnook est à l’adresse ${address}`,
    forOthers: (address) => `Les autres appareils de ce réseau peuvent ouvrir ${address}`,
    onlyHere: "Seul cet ordinateur peut l’ouvrir. Pour le réseau d’une classe, ajoute --host 0.0.0.0.",
    stop: "Appuie sur Ctrl-C pour arrêter.",
  },
  help: {
    about: "Un pendu sur les capitales du monde, et des mots mêlés.",
    bare: "Sans commande, le menu s’ouvre ; sans terminal, c’est le pendu en mode ligne.",
    dash: "Le fichier - est l’entrée standard.",
    more: "« wordnook COMMANDE --help » montre les options d’une commande.",
    usage: "Usage :",
    commands: "Commandes :",
    options: "Options :",
    examples: "Exemples :",
    placeholders: {
      COMMAND: "COMMANDE",
      OPTIONS: "OPTIONS",
      FILE: "FICHIER",
      NAME: "NOM",
      SECONDS: "SECONDES",
      ADDRESS: "ADRESSE",
      TEXT: "TEXTE",
      CODE: "CODE",
      LINK: "LIEN",
    },
  },
  commands: {
    hangman: "Jouer au pendu, sur les capitales ou ta liste",
    salad: "Jouer aux mots mêlés",
    learn: "Réviser les capitales du jour",
    resume: "Reprendre la dernière partie en cours",
    open: "Ouvrir un jeu partagé ou un fichier de make",
    make: "Créer des grilles et des fiches",
    check: "Montrer comment une liste est lue",
    scores: "Afficher les records et les statistiques",
    backup: "Exporter toute ta progression dans un fichier",
    restore: "Ajouter une sauvegarde à ta progression",
    web: "Lancer le site et afficher son adresse",
  },
  options: {
    lang: "Langue des messages, des listes et des fiches",
    help: "Afficher cette aide",
    version: "Afficher la version",
    plain: "Jouer en mode ligne plutôt qu’en plein écran",
    column: "La colonne des entrées",
    "clue-column": "La colonne des définitions",
    sheet: "La feuille d’un classeur",
    header: "La première ligne est un en-tête",
    "no-header": "La première ligne est une entrée",
    phrases: "Les espaces ne séparent pas les entrées",
    list: "Une liste intégrée",
    region: "Seulement les capitales d’une région",
    level: "La difficulté (normal par défaut)",
    seed: "La même graine donne le même jeu",
    new: "Nouvelles capitales par jour (5 par défaut)",
    daily: "Le jeu du jour, le même pour tout le monde",
    "time-limit": "Arrêter la partie après ce temps",
    "strict-accents": "Une lettre accentuée se devine à part",
    picture: "Ce qui est dessiné pour les erreurs",
    size: "Colonnes et lignes, comme 15 ou 20x12",
    directions: "Le sens des mots : straight, forward, all ou des points cardinaux",
    pick: "Tirer ce nombre de mots dans la liste",
    "strip-accents": "Écrire les lettres sans leurs accents",
    shape: "Un fichier texte avec un # par case, ou une forme",
    message: "Cacher un message dans les cases libres",
    block: "D’autres mots à exclure de la grille",
    effort: "Combien de temps chercher une place (normal par défaut)",
    lowercase: "Afficher des minuscules",
    clues: "Lister les définitions à la place des mots",
    for: "Le jeu auquel la liste est destinée",
    format: "Ce qui est écrit",
    out: "Écrire dans un fichier ; son extension donne le format",
    count: "Créer ce nombre de grilles différentes",
    solution: "Ajouter le corrigé",
    numbers: "Numéroter lignes et colonnes, à partir de 0",
    title: "Le titre du jeu",
    paper: "Le format du papier (selon ton pays par défaut)",
    "large-print": "Garder chaque lettre à 18 pt ou plus",
    json: "Afficher du JSON",
    port: "Le port ; 0 en prend un libre (4173 par défaut)",
    host: "L’adresse d’écoute ; 0.0.0.0 accepte les autres appareils (127.0.0.1 par défaut)",
  },
};
