import { fromNow } from "../../locales/wording.ts";
import type { LearnMessages } from "./en.ts";

export const learn: LearnMessages = {
  errors: { NothingToAsk: () => "This list has no clues." },
  title: "Apprendre les capitales",
  standing: ({ known, total, learning, due, fresh }) => [
    `Connues : ${known} sur ${total}`,
    `En cours : ${learning}`,
    `À revoir : ${due}`,
    `Nouvelles : ${fresh}`,
  ],
  question: (country) => `${country} : quelle est sa capitale ?`,
  right: (capital) => `Exact ! C’est ${capital}.`,
  itIs: (capital) => `C’est ${capital}.`,
  wrong: "Pas tout à fait. Trouve-la lettre par lettre.",
  unknown: "Trouve-la lettre par lettre.",
  nothingDue: "Rien à revoir.",
  comeBack: (waitMs) => `Reviens ${fromNow("fr", waitMs)}.`,
  practise: "Revoir les moins sûres",
  lead: "Quelques nouvelles capitales par jour, et chacune revient juste avant que tu ne l’oublies.",
  answer: "La capitale",
  check: "Vérifier",
  dontKnow: "Je ne sais pas",
  next: "Suivant",
  left: (count) => `Encore ${count}`,
  prompt: "Ta réponse : ",
  askToPractise: "Revoir les moins sûres ? (o/n)",
  howToAnswer: "Tape la capitale, ou seulement Entrée si tu ne la connais pas. /quit arrête.",
  practiceOrders: "/hint montre une lettre, /giveup la réponse, et /quit arrête.",
  options: {
    new: { label: "Nouvelles par jour", help: "Nouvelles capitales par jour (5 par défaut)" },
  },
};
