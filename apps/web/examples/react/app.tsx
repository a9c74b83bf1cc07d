import { type HTMLAttributes, type ReactNode, type Ref, StrictMode, useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import type { GameEventMap, HangmanGame } from "wordnook/hangman-game";
import "wordnook/hangman-game";

/** React 19 sets an element's properties from props, and listens for `NAME` when a prop is called `onNAME`. */
type Props<Game> = HTMLAttributes<Game> &
  Omit<Game, keyof HTMLElement | "newGame" | "hint"> & { ref?: Ref<Game> } & {
    [Name in keyof GameEventMap as `on${Name}`]?: (event: GameEventMap[Name]) => void;
  };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "hangman-game": Props<HangmanGame>;
    }
  }
}

function App(): ReactNode {
  const game = useRef<HangmanGame>(null);
  const [points, setPoints] = useState(0);
  return (
    <main>
      <p>
        Points so far: <output>{points}</output>
      </p>
      <hangman-game
        ref={game}
        words={["otter", "heron", "newt"]}
        timeLimit={120}
        ongame-end={({ detail }) => setPoints((sum) => sum + detail.score)}
      />
      <button onClick={() => game.current?.newGame()}>Another word</button>
    </main>
  );
}

createRoot(document.querySelector("#root")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
