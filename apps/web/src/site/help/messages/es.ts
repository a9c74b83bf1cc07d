import type { HelpMessages } from "./en.ts";

export const help: HelpMessages = {
  forPlayers: "Para jugar",
  forTeachers: "Para docentes",
  players: {
    levels: [
      "Niveles y listas",
      "En el ahorcado, el nivel fácil te da el país, una definición o una letra, y el difícil no tiene pistas. En la sopa de letras, la cuadrícula crece con el nivel, y en el difícil las palabras van en las ocho direcciones. Todas las listas sirven para los dos juegos.",
    ],
    points: [
      "Pistas y puntos",
      "Ganar da 1000 puntos, menos 50 por fallo, 100 por pista y 1 por segundo. En el nivel normal cuentan doble y en el difícil, triple. Una palabra que desvelan las pistas no cuenta como resuelta.",
    ],
    daily: [
      "Los juegos del día",
      "Cada juego tiene una partida al día, la misma para todos, y cuenta tu primer intento. Gana día tras día para hacer una racha y copia tu resultado para tus amigos: no desvela nada. Los últimos siete días se pueden jugar sin puntos.",
    ],
    together: [
      "Dos jugadores",
      "Uno escribe una palabra secreta, el otro la adivina y luego cambiáis. Cada uno tiene sus puntos.",
    ],
    learn: [
      "Aprender las capitales",
      "Una lección corta al día te pregunta lo que estás a punto de olvidar. Indica la fecha de tu examen y el ritmo se ajusta a ella. Tus propias listas se aprenden igual.",
    ],
    keys: [
      "Con el teclado",
      "En el ahorcado, escribe letras, o / para la respuesta entera. En la sopa de letras, muévete con las flechas, pulsa Intro en la primera letra de una palabra y escríbela.",
    ],
    progress: [
      "Tu progreso",
      "Cada jugada se guarda en este navegador, así que puedes parar cuando quieras. Una copia de seguridad lleva tus puntos, partidas y listas a otro dispositivo. Tras una visita, el sitio funciona sin conexión, con las listas que hayas jugado, y puedes añadirlo a tu pantalla de inicio.",
    ],
  },
  teachers: {
    list: [
      "Tu lista",
      "En Crear, escribe o pega tus palabras, una por línea, o elige un archivo de Word, Excel o texto. Para una definición, escribe «nutria | nada en los ríos». La lista se guarda mientras escribes y sus versiones anteriores se conservan.",
    ],
    paper: [
      "Las fichas",
      "De una lista salen una sopa de letras, fichas del ahorcado, palabras con huecos y letras desordenadas. Imprímelas o descarga un PDF, con solución, en tres niveles o con una ficha distinta para cada alumno. Un emoji como definición se imprime como dibujo.",
    ],
    projector: [
      "El proyector",
      "En Juntos, hasta cuatro equipos juegan tu lista o una palabra secreta a pantalla completa. Un fallo pasa el turno, puntúa el equipo que completa la palabra y la partida acaba con la clasificación.",
    ],
    homework: [
      "Los deberes",
      "Envía un enlace o muestra su código QR, y cada alumno termina con una tarjeta para enviarte. Indica qué palabras hay que practicar, pero no es una prueba: cualquiera puede cambiar su texto. Para una nota en Moodle o Canvas, sube el paquete SCORM y permite un solo intento.",
    ],
    blog: [
      "El blog de clase",
      "Insertar te da un juego con tus propias palabras para pegarlo en un blog o en un creador de sitios.",
    ],
    privacy: [
      "Privacidad",
      "Nadie necesita una cuenta y no se envía nada a ningún servidor. Tus listas se quedan en este navegador, así que descarga una copia de seguridad de vez en cuando. Un enlace contiene el juego entero.",
    ],
  },
};
