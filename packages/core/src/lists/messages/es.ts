import { sentenceFor } from "../../locales/wording.ts";
import { MAX_FILE_BYTES } from "../../services/files.ts";
import { type ForeignKind, type JsonFault, MAX_DEPTH, MAX_ENTRY_LENGTH } from "../list.ts";
import type { ListMessages } from "./en.ts";

const AS_TEXT = "Guarda las palabras como texto sin formato (.txt).";
const AS_TABLE = "Guarda el archivo como .xlsx o .csv.";

const KINDS: Readonly<Record<ForeignKind, string>> = {
  pdf: `un PDF, no una lista. ${AS_TEXT}`,
  word: "un archivo antiguo de Word o un documento similar. Guárdalo como .docx o .txt.",
  rtf: `un documento RTF, no una lista. ${AS_TEXT}`,
  html: `una página web (HTML), no una lista. Comprueba la dirección. ${AS_TEXT}`,
  xml: `un archivo XML, no una lista. ${AS_TEXT}`,
  image: `una imagen, no una lista. ${AS_TEXT}`,
  binary: `un archivo binario, no una lista. ${AS_TEXT}`,
  zip: "un archivo zip o similar, no una lista. Descomprímelo primero.",
  xls: `un libro de Excel antiguo o binario (.xls). ${AS_TABLE}`,
  ods: `una hoja de cálculo OpenDocument (.ods). ${AS_TABLE}`,
  numbers: `una hoja de cálculo de Numbers. ${AS_TABLE}`,
};

const JSON_FAULTS: Readonly<Record<JsonFault["cause"], (text: string) => string>> = {
  extraComma: () => "tiene una coma de más",
  missingComma: () => "tiene una coma de menos",
  quotes: (text) => `necesita comillas dobles rectas (") en ${text}`,
  unclosed: () => "deja abiertas unas comillas o un corchete",
  unexpected: (text) => `contiene ${text}, que no se esperaba`,
};

const subject = (file = "La lista"): string => file;

const reasons: ListMessages["reasons"] = {
  Merged: ({ into }) => `se unió con «${into.text}», de la línea ${into.line}`,
  TooLong: () => `tiene más de ${MAX_ENTRY_LENGTH} caracteres`,
  TooShort: () => "tiene menos de dos letras",
  NoLetter: () => "no tiene ninguna letra",
  HasSymbols: () => "contiene cifras o símbolos",
  Undecodable: (_, name) => `contiene un carácter dañado: prueba ${name("encoding")}`,
  NoText: () => "no tiene texto para la entrada",
};

export const list: ListMessages = {
  reasons,
  errors: {
    NotAList: ({ file, kind }) => `${subject(file)} es ${KINDS[kind]}`,
    ListTooLarge: ({ file }) => `${subject(file)} supera el límite de ${MAX_FILE_BYTES / 1e6} MB.`,
    BadWorkbook: ({ file }) => `${subject(file)} es un libro dañado o protegido con contraseña. ${AS_TABLE}`,
    BadWordFile: ({ file }) =>
      `${subject(file)} es un documento de Word dañado o protegido con contraseña. Guárdalo de nuevo sin contraseña.`,
    BadYaml: ({ file, line, text }) => `${subject(file)} no es YAML válido: revisa la línea ${line} (${text}).`,
    DamagedLetters: ({ file }, name) =>
      `${subject(file)} tiene letras dañadas. Indica cómo se guardó, por ejemplo con ${name("encoding", "windows-1252")}.`,
    StrayCell: ({ file, cell }) =>
      `${subject(file)} tiene celdas demasiado alejadas, como en ${cell}. Copia las palabras en un libro nuevo.`,
    BadJson: ({ file, fault }) =>
      fault
        ? `${subject(file)} no es JSON válido: la línea ${fault.line} ${JSON_FAULTS[fault.cause](fault.text)}.`
        : `${subject(file)} no es una lista JSON como ["nutria", "tritón"].`,
    BadXml: ({ file, fault }) =>
      `${subject(file)} ${fault === "entities" ? "declara entidades XML, que no se leen" : "es un XML que termina antes de tiempo"}. Guarda el archivo de nuevo.`,
    NestedTooDeep: ({ file }) => `${subject(file)} tiene más de ${MAX_DEPTH} niveles de anidación.`,
    OpenQuote: ({ file, line }) => `${subject(file)} tiene en la línea ${line} unas comillas (") que nunca se cierran.`,
    NotInList: ({ file, option, value, choices }) =>
      `${subject(file)} no tiene ${option === "sheet" ? "la hoja" : option === "group" ? "el grupo" : "la columna"} «${value}». Tiene: ${choices.join(", ") || "ninguna"}.`,
    EmptyList: ({ file }) => `${subject(file)} no contiene nada: no hay ninguna entrada.`,
    NoUsableEntry: ({ file, first }, name) =>
      `${subject(file)} no tiene ninguna entrada utilizable` +
      (first
        ? ` (línea ${first.line}, «${first.text}»: ${sentenceFor(reasons, first.reason, name)}).`
        : ", solo títulos."),
  },
  notices: {
    LinesKeptWhole: ({ text }, name) =>
      `Cada línea, como «${text}», es una entrada. Usa ${name("column", "1")} para entrada y pista, o ${name("column", "all")} para todas las partes.`,
    PairsSplit: ({ text }, name) =>
      `Cada parte de «${text}» es una entrada. Usa ${name("column", "1")} para entrada y pista.`,
    PhrasesSplit: ({ text }, name) =>
      `Cada palabra de «${text}» es una entrada. Usa ${name("phrases")} para no separar las expresiones.`,
    MaybeHeader: ({ text }, name) => `«${text}» se leyó como una entrada. Usa ${name("header")} si es un encabezado.`,
    MaybeHeading: ({ text }) =>
      `«${text}» se ha leído como parte de la lista. Termínalo con dos puntos si es un encabezado.`,
    MaybeEntry: ({ text }, name) => `«${text}» se pasó por alto. Usa ${name("no-header")} si es una entrada.`,
    MaybeItem: ({ text }) =>
      `«${text}» se pasó por alto como texto junto a la lista. Ponle una viñeta si es una entrada.`,
    LinesParted: ({ text }, name) =>
      `«${text}» se leyó como una entrada y su pista. Usa ${name("whole-lines")} para mantener las líneas enteras.`,
    PhrasesKept: ({ text }, name) =>
      `«${text}» es una sola entrada. Usa ${name("no-phrases")} para separar las entradas en los espacios.`,
    MaybeSeparator: ({ text, separator }, name) =>
      `«${text}» es una sola entrada. Usa ${name("separator", separator)} para entrada y pista.`,
    NotUnicode: ({ text, encoding }, name) =>
      `Leído como ${encoding}. Si «${text}» se ve mal, indica otra codificación con ${name("encoding")}.`,
    MixedAlphabets: ({ text }) => `«${text}» mezcla letras de dos alfabetos. Comprueba cómo está escrito.`,
    GroupsGuessed: ({ text, other }, name) =>
      `«${text}» se leyó como un grupo. Usa ${name("column", String(other))} si es una entrada.`,
    NoEffect: ({ option }, name) => `${name(option)} no tiene efecto en esta lista.`,
    OneColumnRead: ({ name: column, other, hasMore }, name) =>
      `Las entradas vienen de la columna «${column}». Usa ${name("column", String(other))}${hasMore ? ` o ${name("column", "all")} para leer otras` : " para leer la otra"}.`,
    ClueColumnGuessed: ({ entries, name: clues, others, other }, name) =>
      `Las entradas vienen de la columna «${entries}»${clues ? ` y las pistas de «${clues}»` : ""}. Sin leer: ${others.map(({ number, text }) => `${number} («${text}»)`).join(", ")}. ` +
      `Usa ${name("clue-column", String(other))} para otras pistas, o ${name("column", String(other))} o ${name("column", "all")} para otras entradas.`,
    NoClues: () => "La lista no tiene pistas, así que se muestran sus palabras. Las pistas van en una segunda columna.",
    OneSheetRead: ({ name: sheet, other }, name) =>
      `Las entradas vienen de la hoja «${sheet}». Usa ${name("sheet", String(other))} para leer otra, o ${name("sheet", "all")}.`,
  },
  passedOver: {
    Header: ({ line, text }) => `encabezado en la línea ${line}: ${text}`,
    Title: ({ line, text }) => `título en la línea ${line}: ${text}`,
    Heading: ({ line, text }) => `subtítulo en la línea ${line}: ${text}`,
    Prose: ({ line, text }) => `texto en la línea ${line}: ${text}`,
    HiddenRow: ({ line, text }) => `fila oculta ${line}: ${text}`,
    Column: ({ name }) => `columna «${name}»`,
    Sheet: ({ name }) => `hoja «${name}»`,
  },
  options: {
    column: { label: "Columna", help: "La columna de las entradas" },
    clueColumn: { label: "Columna de definiciones", help: "La columna de las pistas" },
    sheet: { label: "Hoja", help: "La hoja de un libro" },
    header: { label: "Primera fila", help: "La primera fila es un encabezado" },
    noHeader: { label: "Es una entrada", help: "La primera fila es una entrada" },
    phrases: { label: "Mantener las frases enteras", help: "Los espacios no separan entradas" },
    group: { label: "Grupo", help: "Leer solo este grupo de la lista" },
    wholeLines: { label: "Mantener las líneas enteras", help: "No dividir una línea en entrada y pista" },
    separator: { label: "Separador", help: "Lo que separa una entrada de su pista, como @@@" },
    encoding: { label: "Codificación", help: "Cómo se guardó el archivo, como windows-1250" },
    listLang: { label: "Idioma de la lista", help: "El idioma de la lista, como tr, para las mayúsculas" },
    noPhrases: { label: "Separar en los espacios", help: "Los espacios siempre separan entradas" },
  },
};
