import type { ElementMessages } from "./en.ts";

export const element: ElementMessages = {
  loading: "Cargando…",
  confirmGiveUp: "Pulsa otra vez para abandonar el reto de hoy.",
  needsParts: "La carpeta parts/ debe estar junto al script.",
  copy: "Copiar resultado",
  copied: "Copiado.",
  notCopied: "Selecciona el resultado y cópialo.",
};
