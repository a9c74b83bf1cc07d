import { HINT_COST } from "@wordnook/core/engine";
import { counted } from "@wordnook/core/locales";
import type { CliMessages, ScreensMessages } from "./en.ts";

export const cli: CliMessages = {
  errors: {
    UnknownCommand: ({ typed, suggestion }) =>
      `Comando desconocido: «${typed}». ${suggestion ? `¿Querías decir «wordnook ${suggestion}»?` : "Consulta «wordnook --help»."}`,
    UnknownOption: ({ typed, command, suggestion }) =>
      `Opción desconocida: ${typed}. ` +
      (suggestion ? `¿Querías decir --${suggestion}?` : `Consulta «wordnook ${command ? `${command} ` : ""}--help».`),
    ForeignOption: ({ option, command, takers }) =>
      `--${option} ${command ? `no se aplica a «${command}»` : "necesita un comando"}. Va con: ${takers.join(", ")}.`,
    MissingValue: ({ option }) => `--${option} necesita un valor.`,
    UnwantedValue: ({ option }) => `--${option} no lleva valor.`,
    MissingOperand: ({ command, example }) =>
      `«${command}» necesita un archivo${command === "open" ? ", un código o un enlace" : ""}, como en «wordnook ${command} ${example}».`,
    NeedsFile: ({ option }) => `--${option} sirve para leer un archivo de lista, y no se ha indicado ninguno.`,
    ExtraOperand: ({ command, typed }) =>
      `«${typed}» es un argumento de más para «${command}». Pon entre comillas los nombres y textos con espacios.`,
    PdfToTerminal: () =>
      "Una terminal no puede mostrar un PDF ni un zip. Escríbelo en un archivo, por ejemplo con --out sopa.pdf.",
    CannotWrite: ({ file, reason, detail }) =>
      `No se puede escribir ${file}: ${
        {
          noFolder: "su carpeta no existe",
          folder: "es una carpeta, no un archivo",
          denied: "se denegó el permiso, u otro programa lo tiene abierto",
          full: "el disco está lleno",
          isInput: "este comando lo lee, y se sobrescribiría",
          notOwn: "ya existe, y no lo escribió make. Elige otro nombre, o añade --force para reemplazarlo",
          notBackup: "ya existe, y no es una copia de seguridad de esta versión. Elige otro nombre",
          failed: "el sistema lo rechazó",
        }[reason]
      }${detail ? ` (${detail})` : ""}.`,
    CannotServe: ({ address, reason, detail }) =>
      `No se puede iniciar el servidor en ${address}: ${
        {
          inUse: "el puerto está ocupado. Elige otro con --port, o uno libre con --port 0",
          denied: "se denegó el permiso. Prueba un --port mayor que 1023",
          noAddress: "este equipo no tiene esa dirección. Usa --host 0.0.0.0 para todas las suyas",
          failed: "el sistema lo rechazó",
        }[reason]
      }${detail ? ` (${detail})` : ""}.`,
    NothingToResume: () => "No hay ninguna partida sin terminar.",
    Crash: ({ detail }) => `Wordnook tuvo un fallo interno (${detail}).`,
  },
  error: (text) => `Error: ${text}`,
  labelled: (label, value) => `${label}: ${value}`,
  skippedLine: (line, text, reason) => `línea ${line}, «${text}»: ${reason}`,
  skipped: (line) => `Se omitió la ${line}.`,
  moreSkipped: (count) =>
    `${counted("es", count, "entrada omitida", "entradas omitidas")} más. «wordnook check» las muestra todas.`,
  line: {
    welcome: "Escribe /help para ver la ayuda, o /quit para salir.",
    playAgain: "¿Jugar otra vez? (s/n)",
    yes: ["s", "sí", "si", "y", "yes"],
    no: ["n", "no"],
    yesOrNo: "Escribe s para sí o n para no.",
    unknownOrder: "Ese comando no existe.",
    orders: [
      `  /hint    Una pista, por ${HINT_COST} puntos`,
      "  /giveup  Rendirse y ver la respuesta",
      "  /help    Mostrar esta ayuda",
      "  /quit    Salir; «wordnook resume» continúa una partida",
    ],
  },
  check: {
    game: "El juego para el que es la lista (por defecto, hangman)",
    entries: (count, game) => `${counted("es", count, "entrada", "entradas")} para ${game}`,
    skipped: "Omitidas o combinadas",
    passedOver: "Se pasó por alto",
  },
  make: {
    puzzles: (done, total) => `Creando sopas de letras: ${done} de ${total}`,
    pages: (done, total) => `Dibujando páginas: ${done} de ${total}`,
    wrote: (file) => `Se escribió ${file}.`,
  },
  lists: { howToUse: "Usa una por su nombre, como en «wordnook hangman --list animals»." },
  open: {
    several: (count) => `Este archivo contiene ${count} juegos. Juega otra vez para pasar al siguiente.`,
    mixed: (game) => `Este archivo mezcla los juegos. Solo se juegan los de ${game}.`,
  },
  web: {
    serving: (address) => `Wordnook está en ${address}`,
    forOthers: (address) => `Otros dispositivos de esta red pueden abrir ${address}`,
    onlyHere: "Solo este equipo puede abrirlo. Para la red de un aula, añade --host 0.0.0.0.",
    stop: "Pulsa Ctrl-C para terminar.",
  },
  help: {
    about: "Un ahorcado con las capitales del mundo y una sopa de letras.",
    bare: "Sin comando se abre el menú; sin terminal, el ahorcado en modo de líneas.",
    dash: "El archivo - es la entrada estándar.",
    more: "«wordnook COMANDO --help» muestra las opciones de un comando. «wordnook lists» muestra las listas incluidas.",
    inFull: (command) => `«wordnook help ${command}» explica cada opción.`,
    usage: "Uso:",
    commands: "Comandos:",
    options: "Opciones:",
    puzzleOptions: "El pasatiempo:",
    pageOptions: "La página impresa:",
    bookOptions: "Un libro:",
    listOptions: "Leer un archivo de palabras:",
    otherOptions: "Avanzado:",
    examples: "Ejemplos:",
    placeholders: {
      COMMAND: "COMANDO",
      OPTIONS: "OPCIONES",
      FILE: "ARCHIVO",
      NAME: "NOMBRE",
      SECONDS: "SEGUNDOS",
      ADDRESS: "DIRECCIÓN",
      TEXT: "TEXTO",
      DATE: "FECHA",
      CODE: "CÓDIGO",
      LINK: "ENLACE",
    },
  },
  commands: {
    learn: "Aprender las capitales, o una lista con pistas",
    resume: "Continuar la última partida sin terminar",
    open: "Abrir un juego compartido o un archivo de make",
    make: "Crear sopas de letras y fichas",
    check: "Mostrar cómo se lee una lista",
    lists: "Mostrar las listas incluidas",
    scores: "Mostrar récords y estadísticas",
    backup: "Exportar todo tu progreso a un archivo",
    restore: "Añadir una copia de seguridad a tu progreso",
    web: "Iniciar el sitio y mostrar su dirección",
  },
  options: {
    lang: "Idioma de los mensajes, las listas y las fichas",
    help: "Mostrar esta ayuda",
    version: "Mostrar la versión",
    plain: "Jugar en modo de líneas, no a pantalla completa",
    out: "Escribir en un archivo; su extensión da el formato",
    json: "Mostrar JSON",
    port: "El puerto; 0 toma uno libre (4173 por defecto)",
    force: "Permitir que --out reemplace un archivo que no escribió make",
    host: "La dirección de escucha; 0.0.0.0 admite otros dispositivos (127.0.0.1 por defecto)",
  },
};

export const screens: ScreensMessages = {
  keys: { enter: "Intro", escape: "Esc", space: "Espacio", pageUp: "RePág", pageDown: "AvPág" },
  continue: "Seguir la partida",
  settings: {
    level: "Nivel",
    list: "Lista",
    region: "Región",
    picture: "Dibujo",
    directions: "Direcciones",
    shape: "Forma",
  },
  unset: { list: "Estándar", region: "Todo el mundo", directions: "Según el nivel", shape: "Cuadrado" },
  earlier: "Retos de días anteriores",
  done: "Hecho",
  about: {
    together: "Uno escribe una palabra secreta y el otro la adivina.",
    continue: "Sigue donde lo dejaste.",
    daily: "El mismo reto para todos, y uno nuevo cada día.",
    learn: "Unas pocas capitales al día, repasadas hasta que te las sepas.",
    scores: "Tus mejores puntuaciones, tiempos y rachas.",
    level: "Un nivel más difícil da más puntos.",
    list: "Estándar: capitales en el ahorcado, palabras comunes en la sopa de letras.",
    region: "Juega y aprende con las capitales de una parte del mundo.",
    picture: "Lo que el ahorcado dibuja con tus fallos.",
    directions: "Hacia dónde van las palabras en la sopa de letras.",
    shape: "El contorno de la sopa de letras.",
    earlier: "Los retos de los últimos siete días, sin puntuación.",
  },
  match: {
    player: (number) => `Jugador ${number}`,
    sets: (number) => `El jugador ${number} elige la palabra.`,
    guesses: (number) => `Adivina el jugador ${number}`,
    point: (number) => `¡Un punto para el jugador ${number}!`,
    noPoint: "Esta palabra no da ningún punto.",
    wins: (number) => `¡Gana el jugador ${number}!`,
    draw: "Empate.",
    end: "Terminar la partida",
  },
  take: "Aceptar",
  scroll: "Desplazar",
  choose: "Elegir",
  open: "Abrir",
  change: "Cambiar",
  quit: "Salir",
  menu: "Menú",
  cancel: "Cancelar",
  otherGame: "Otro juego",
  keepPlaying: "Seguir jugando",
  quitAndPrint: "Salir y mostrar el resultado",
  confirmGiveUp: "¿Te rindes y ves la solución?",
  paused: "En pausa",
  preparing: "Preparando el juego…",
  tooSmall: "La ventana es demasiado pequeña. Agrándala para seguir.",
};
