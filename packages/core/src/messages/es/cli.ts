import { HINT_COST } from "../../round/round.ts";
import type { CliMessages } from "../en/cli.ts";
import { counted } from "../wording.ts";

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
    UnknownEnding: ({ file, endings }) =>
      `La extensión de ${file} no indica ningún formato. Usa ${endings.join(", ")}, o añade --format.`,
    PdfToTerminal: () =>
      "Una terminal no puede mostrar un PDF. Escríbelo en un archivo, por ejemplo con --out sopa.pdf.",
    CannotWrite: ({ file, reason, detail }) =>
      `No se puede escribir ${file}: ${
        {
          noFolder: "su carpeta no existe",
          folder: "es una carpeta, no un archivo",
          denied: "se denegó el permiso, u otro programa lo tiene abierto",
          full: "el disco está lleno",
          isInput: "este comando lo lee, y se sobrescribiría",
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
    guess: "Di una letra: ",
    find: "Encuentra una palabra (FILA,COLUMNA FILA,COLUMNA): ",
    answer: "Tu respuesta: ",
    playAgain: "¿Jugar otra vez? (s/n)",
    practise: "¿Practicar las más flojas? (s/n)",
    yes: ["s", "sí", "si", "y", "yes"],
    no: ["n", "no"],
    yesOrNo: "Escribe s para sí o n para no.",
    howToGuess: "Escribe una letra y pulsa Intro. Con seis fallos pierdes.",
    howToFind: "Escribe la primera y la última casilla de una palabra como FILA,COLUMNA FILA,COLUMNA: 0,2 0,6.",
    howToAnswer: "Escribe la capital, o pulsa solo Intro si no la sabes. /quit termina.",
    unknownOrder: "Ese comando no existe.",
    practiceOrders: "/hint muestra una letra, /giveup la respuesta y /quit sale.",
    orders: [
      `  /hint    Una pista, por ${HINT_COST} puntos`,
      "  /giveup  Rendirse y ver la respuesta",
      "  /help    Mostrar esta ayuda",
      "  /quit    Salir; «wordnook resume» continúa una partida",
    ],
  },
  check: {
    entries: (count, game) => `${counted("es", count, "entrada", "entradas")} para ${game}`,
    skipped: "Omitidas o combinadas",
    passedOver: "Se pasó por alto",
  },
  make: {
    puzzles: (done, total) => `Creando sopas de letras: ${done} de ${total}`,
    pages: (done, total) => `Dibujando páginas: ${done} de ${total}`,
    wrote: (file) => `Se escribió ${file}.`,
  },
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
    more: "«wordnook COMANDO --help» muestra las opciones de un comando.",
    usage: "Uso:",
    commands: "Comandos:",
    options: "Opciones:",
    examples: "Ejemplos:",
    placeholders: {
      COMMAND: "COMANDO",
      OPTIONS: "OPCIONES",
      FILE: "ARCHIVO",
      NAME: "NOMBRE",
      SECONDS: "SEGUNDOS",
      ADDRESS: "DIRECCIÓN",
      TEXT: "TEXTO",
      CODE: "CÓDIGO",
      LINK: "ENLACE",
    },
  },
  commands: {
    hangman: "Jugar al ahorcado, con las capitales o tu lista",
    salad: "Jugar a la sopa de letras",
    learn: "Practicar las capitales pendientes",
    resume: "Continuar la última partida sin terminar",
    open: "Abrir un juego compartido o un archivo de make",
    make: "Crear sopas de letras y fichas",
    check: "Mostrar cómo se lee una lista",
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
    column: "La columna de las entradas",
    "clue-column": "La columna de las pistas",
    sheet: "La hoja de un libro",
    header: "La primera fila es un encabezado",
    "no-header": "La primera fila es una entrada",
    phrases: "Los espacios no separan entradas",
    list: "Una lista incluida",
    region: "Solo las capitales de una región",
    level: "La dificultad (normal por defecto)",
    seed: "La misma semilla da el mismo juego",
    new: "Capitales nuevas al día (5 por defecto)",
    daily: "El reto del día, igual para todo el mundo",
    "time-limit": "Terminar la ronda tras este tiempo",
    "strict-accents": "Una letra con tilde se adivina aparte",
    picture: "Lo que se dibuja por los fallos",
    size: "Columnas y filas, como 15 o 20x12",
    directions: "Cómo van las palabras: straight, forward, all o puntos cardinales",
    pick: "Sacar este número de palabras de la lista",
    "strip-accents": "Escribir las letras sin tildes",
    shape: "Un archivo de texto con # por casilla, o una forma",
    message: "Ocultar un mensaje en las casillas libres",
    block: "Más palabras que no deben salir en la cuadrícula",
    effort: "Cuánto tiempo buscar sitio (normal por defecto)",
    lowercase: "Mostrar minúsculas",
    clues: "Listar las pistas en vez de las palabras",
    for: "El juego al que se destina la lista",
    format: "Lo que se escribe",
    out: "Escribir en un archivo; su extensión da el formato",
    count: "Crear este número de sopas distintas",
    solution: "Añadir la solución",
    numbers: "Numerar filas y columnas, desde 0",
    title: "El título del juego",
    paper: "El tamaño del papel (según tu país por defecto)",
    "large-print": "Mantener cada letra en 18 pt o más",
    json: "Mostrar JSON",
    port: "El puerto; 0 toma uno libre (4173 por defecto)",
    host: "La dirección de escucha; 0.0.0.0 admite otros dispositivos (127.0.0.1 por defecto)",
  },
};
