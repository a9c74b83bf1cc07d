import type { HelpMessages } from "./en.ts";

export const help: HelpMessages = {
  forPlayers: "Pour jouer",
  forTeachers: "Pour les enseignants",
  players: {
    levels: [
      "Niveaux et listes",
      "Au pendu, le niveau facile donne le pays, une définition ou une lettre, et le niveau difficile n’a pas d’indices. Aux mots mêlés, la grille grandit avec le niveau, et en difficile les mots vont dans les huit directions. Chaque liste se joue dans les deux jeux.",
    ],
    points: [
      "Indices et points",
      "Une victoire vaut 1000 points, moins 50 par erreur, 100 par indice et 1 par seconde. Cela compte double en normal et triple en difficile. Un mot dévoilé par les indices n’est pas trouvé.",
    ],
    daily: [
      "Les jeux du jour",
      "Chaque jeu a sa partie du jour, la même pour tout le monde, et c’est ton premier essai qui compte. Gagne jour après jour pour faire une série, et copie ton résultat pour tes amis : il ne dévoile rien. Les sept derniers jours se jouent sans points.",
    ],
    together: ["À deux", "L’un tape un mot secret, l’autre le devine, puis on échange. Chacun a son score."],
    learn: [
      "Apprendre les capitales",
      "Chaque jour, une courte leçon te demande ce que tu allais oublier. Indique la date de ton examen, et le rythme s’y adapte. Tes propres listes s’apprennent de la même façon.",
    ],
    keys: [
      "Au clavier",
      "Au pendu, tape des lettres, ou / pour la réponse entière. Aux mots mêlés, déplace-toi avec les flèches, appuie sur Entrée sur la première lettre d’un mot, puis tape le mot.",
    ],
    progress: [
      "Ta progression",
      "Chaque coup est enregistré dans ce navigateur, tu peux donc t’arrêter à tout moment. Une sauvegarde emporte tes scores, tes parties et tes listes sur un autre appareil. Après une visite, le site marche hors ligne, avec les listes que tu as jouées, et tu peux l’ajouter à ton écran d’accueil.",
    ],
  },
  teachers: {
    list: [
      "Ta liste",
      "Dans Créer, tape ou colle tes mots, un par ligne, ou choisis un fichier Word, Excel ou texte. Pour une définition, écris « loutre | nage dans les rivières ». La liste est enregistrée au fil de la frappe, et ses anciennes versions sont conservées.",
    ],
    paper: [
      "Les fiches",
      "Une liste donne des mots mêlés, des fiches de pendu, des mots à trous et des lettres mélangées. Imprime-les ou télécharge un PDF, avec le corrigé, en trois niveaux ou avec une fiche différente par élève. Un émoji en guise de définition s’imprime comme une image.",
    ],
    projector: [
      "Au vidéoprojecteur",
      "Dans Ensemble, jusqu’à quatre équipes jouent ta liste ou un mot secret en plein écran. Une erreur fait passer le tour, l’équipe qui termine le mot marque, et la partie finit par un classement.",
    ],
    homework: [
      "Les devoirs",
      "Envoie un lien ou montre son code QR, et chaque élève finit sur une carte à te renvoyer. Elle montre les mots à retravailler, mais ne prouve rien : chacun peut en changer le texte. Pour une note dans Moodle ou Canvas, dépose le paquet SCORM et autorise une seule tentative.",
    ],
    blog: [
      "Le blog de la classe",
      "Intégrer te donne un jeu avec tes propres mots, à coller dans un blog ou un créateur de sites.",
    ],
    privacy: [
      "Vie privée",
      "Personne n’a besoin de compte, et rien n’est envoyé à un serveur. Tes listes restent dans ce navigateur, alors télécharge une sauvegarde de temps en temps. Un lien contient tout son jeu.",
    ],
  },
};
