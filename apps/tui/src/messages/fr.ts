import { HINT_COST } from "@wordnook/core/engine";
import { counted } from "@wordnook/core/locales";
import type { CliMessages, ScreensMessages } from "./en.ts";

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
    PdfToTerminal: () =>
      "Un terminal ne peut pas afficher un PDF ou un zip. Écris-le dans un fichier, par exemple avec --out grille.pdf.",
    CannotWrite: ({ file, reason, detail }) =>
      `Impossible d’écrire ${file} : ${
        {
          noFolder: "son dossier n’existe pas",
          folder: "c’est un dossier, pas un fichier",
          denied: "l’accès est refusé, ou un autre programme l’a ouvert",
          full: "le disque est plein",
          isInput: "cette commande le lit, et il serait écrasé",
          notOwn: "il existe déjà, et make ne l’a pas écrit. Choisis un autre nom, ou ajoute --force pour le remplacer",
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
    playAgain: "Rejouer ? (o/n)",
    yes: ["o", "oui", "y", "yes"],
    no: ["n", "non", "no"],
    yesOrNo: "Tape o pour oui ou n pour non.",
    unknownOrder: "Cette commande n’existe pas.",
    orders: [
      `  /hint    Un indice, pour ${HINT_COST} points`,
      "  /giveup  Abandonner et voir la réponse",
      "  /help    Afficher cette aide",
      "  /quit    Arrêter ; « wordnook resume » reprend une partie",
    ],
  },
  check: {
    game: "Le jeu auquel la liste est destinée (hangman par défaut)",
    entries: (count, game) => `${game} : ${counted("fr", count, "entrée", "entrées")}`,
    skipped: "Entrées écartées ou fusionnées",
    passedOver: "Laissé de côté",
  },
  make: {
    puzzles: (done, total) => `Création des grilles : ${done} sur ${total}`,
    pages: (done, total) => `Dessin des pages : ${done} sur ${total}`,
    wrote: (file) => `${file} a été écrit.`,
  },
  lists: { howToUse: "Désigne une liste par son nom, comme dans « wordnook hangman --list animals »." },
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
    more: "« wordnook COMMANDE --help » montre les options d’une commande. « wordnook lists » affiche les listes intégrées.",
    inFull: (command) => `« wordnook help ${command} » explique chaque option.`,
    usage: "Usage :",
    commands: "Commandes :",
    options: "Options :",
    puzzleOptions: "Le jeu :",
    pageOptions: "La page imprimée :",
    bookOptions: "Un livre :",
    listOptions: "Lire un fichier de mots :",
    otherOptions: "Avancé :",
    examples: "Exemples :",
    placeholders: {
      COMMAND: "COMMANDE",
      OPTIONS: "OPTIONS",
      FILE: "FICHIER",
      NAME: "NOM",
      SECONDS: "SECONDES",
      ADDRESS: "ADRESSE",
      TEXT: "TEXTE",
      DATE: "DATE",
      CODE: "CODE",
      LINK: "LIEN",
    },
  },
  commands: {
    learn: "Apprendre les capitales, ou une liste avec des indices",
    resume: "Reprendre la dernière partie en cours",
    open: "Ouvrir un jeu partagé ou un fichier de make",
    make: "Créer des grilles et des fiches",
    check: "Montrer comment une liste est lue",
    lists: "Afficher les listes intégrées",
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
    out: "Écrire dans un fichier ; son extension donne le format",
    json: "Afficher du JSON",
    port: "Le port ; 0 en prend un libre (4173 par défaut)",
    force: "Laisser --out remplacer un fichier que make n’a pas écrit",
    host: "L’adresse d’écoute ; 0.0.0.0 accepte les autres appareils (127.0.0.1 par défaut)",
  },
};

export const screens: ScreensMessages = {
  keys: { enter: "Entrée", escape: "Échap", space: "Espace", pageUp: "Page↑", pageDown: "Page↓" },
  continue: "Reprendre la partie",
  settings: {
    level: "Niveau",
    list: "Liste",
    region: "Région",
    picture: "Dessin",
    directions: "Directions",
    shape: "Forme",
  },
  unset: { list: "Standard", region: "Monde entier", directions: "Selon le niveau", shape: "Carré" },
  earlier: "Jeux des jours passés",
  done: "Fait",
  about: {
    together: "L’un tape un mot secret, l’autre le devine.",
    continue: "Reprends là où tu en étais.",
    daily: "Le même jeu pour tout le monde, et un nouveau chaque jour.",
    learn: "Quelques capitales par jour, à revoir jusqu’à les connaître.",
    scores: "Tes meilleurs scores, tes meilleurs temps et tes séries.",
    level: "Un niveau plus difficile rapporte plus de points.",
    list: "Standard : les capitales au pendu, des mots courants aux mots mêlés.",
    region: "Joue avec les capitales d’une seule partie du monde.",
    picture: "Ce que le pendu dessine pour tes erreurs.",
    directions: "Le sens des mots dans les mots mêlés.",
    shape: "Le contour de la grille des mots mêlés.",
    earlier: "Les jeux des sept derniers jours, sans score.",
  },
  match: {
    player: (number) => `Joueur ${number}`,
    sets: (number) => `Le joueur ${number} choisit le mot.`,
    guesses: (number) => `Le joueur ${number} devine`,
    point: (number) => `Un point pour le joueur ${number} !`,
    noPoint: "Pas de point pour ce mot.",
    wins: (number) => `Le joueur ${number} gagne !`,
    draw: "Match nul.",
    end: "Finir le match",
  },
  take: "Valider",
  scroll: "Défiler",
  choose: "Choisir",
  open: "Ouvrir",
  change: "Changer",
  quit: "Quitter",
  menu: "Menu",
  cancel: "Annuler",
  otherGame: "Autre jeu",
  keepPlaying: "Continuer",
  quitAndPrint: "Quitter et afficher le résultat",
  confirmGiveUp: "Abandonner et voir la solution ?",
  paused: "En pause",
  preparing: "Préparation du jeu…",
  tooSmall: "La fenêtre est trop petite. Agrandis-la pour continuer.",
};
