import { fromNow } from "../../locales/wording.ts";
import type { LearnMessages } from "./en.ts";

export const learn: LearnMessages = {
  errors: { NothingToAsk: () => "This list has no clues." },
  title: "Aprender las capitales",
  standing: ({ known, total, learning, due, fresh }) => [
    `Sabidas: ${known} de ${total}`,
    `En curso: ${learning}`,
    `Por repasar: ${due}`,
    `Nuevas hoy: ${fresh}`,
  ],
  question: (country) => `${country}: ¿cuál es su capital?`,
  right: (capital) => `¡Correcto! Es ${capital}.`,
  itIs: (capital) => `Es ${capital}.`,
  wrong: "No exactamente. Descúbrela letra a letra.",
  unknown: "Descúbrela letra a letra.",
  nothingDue: "No hay nada que repasar.",
  comeBack: (waitMs) => `Vuelve ${fromNow("es", waitMs)}.`,
  practise: "Practicar las más flojas",
  lead: "Unas pocas capitales nuevas al día, y cada una vuelve justo antes de que la olvides.",
  answer: "La capital",
  check: "Comprobar",
  dontKnow: "No lo sé",
  next: "Siguiente",
  left: (count) => (count === 1 ? "Queda 1" : `Quedan ${count}`),
  prompt: "Tu respuesta: ",
  askToPractise: "¿Practicar las más flojas? (s/n)",
  howToAnswer: "Escribe la capital, o pulsa solo Intro si no la sabes. /quit termina.",
  practiceOrders: "/hint muestra una letra, /giveup la respuesta y /quit sale.",
  options: {
    new: { label: "Nuevas al día", help: "Capitales nuevas al día (5 por defecto)" },
  },
};
