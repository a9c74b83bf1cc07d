import { css } from "lit";
import { palette } from "./theme.ts";

const colours = css`
  .game {
    ${palette}
  }
`;

const layout = css`
  :host {
    display: block;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
  }
  :host([hidden]) {
    display: none;
  }
  /* Nothing that the page sets is inherited past here, but for the custom properties. */
  .fit {
    all: initial;
    display: block;
    container: game / inline-size;
    contain-intrinsic-inline-size: 18em;
    direction: ltr;
    visibility: inherit;
    pointer-events: inherit;
    font-size: var(--wordnook-font-size, medium);
    color-scheme: light dark;
  }
  :host([theme="light"]) .fit {
    color-scheme: light;
  }
  :host([theme="dark"]) .fit {
    color-scheme: dark;
  }
  * {
    box-sizing: border-box;
    margin: 0;
    min-width: 0;
  }
  .game {
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    gap: 0.625em;
    max-width: 56em;
    margin: auto;
    padding: 0.625em;
    border: 1px solid var(--_line);
    border-radius: 0.75em;
    background: var(--_paper);
    color: var(--_ink);
    font: 1em/1.3 var(--_font);
    overflow-wrap: anywhere;
    -webkit-tap-highlight-color: transparent;
  }
  :focus-visible {
    outline: 3px solid var(--_accent);
    outline-offset: 2px;
  }
  .header {
    display: flex;
    align-items: baseline;
    gap: 0.75em;
    height: 2.375em;
    border-bottom: 4px double;
    white-space: nowrap;
  }
  [part="title"],
  .status b {
    flex: none;
    font: 700 1.375em/1.2 var(--_display);
  }
  [part="title"] {
    font-size: min(1.375em, 6cqw);
  }
  [part="level"] {
    overflow: hidden;
    text-overflow: ellipsis;
    color: var(--_muted);
    font-size: 0.75em;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  [part="clock"] {
    flex: none;
    margin-left: auto;
    font-variant-numeric: tabular-nums;
  }
  .urgent {
    color: var(--_miss);
    font-weight: 700;
  }
  .stage {
    flex: 1;
    display: grid;
    gap: 0.625em;
  }
  [aria-busy="true"] .stage {
    opacity: 0.3;
    transition: opacity 0.2s 0.2s;
  }
  .error,
  .waiting {
    margin: auto;
    padding: 0.5em 1em;
    color: var(--_muted);
  }
  .error {
    max-width: 34em;
    border-left: 4px solid var(--_miss);
    color: inherit;
    line-height: 1.5;
    white-space: pre-line;
  }
  .footer {
    display: grid;
    gap: 0.25em 1em;
    align-items: center;
    text-align: center;
  }
  .status {
    position: relative;
    height: 3.9em;
    overflow: auto;
    align-content: center;
    font-size: 0.875em;
    line-height: 1.25;
  }
  .won .status b {
    color: var(--_accent);
  }
  [part="score"] {
    margin-left: 0.4em;
    font-weight: 600;
  }
  .spoken {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .buttons {
    display: flex;
    justify-content: center;
    gap: 0.4em;
  }
  button {
    height: 2.75em;
    padding: 0 min(1.5em, 6cqw);
    border: 1px solid;
    border-radius: 2em;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 600;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
    user-select: none;
  }
  .quiet,
  .buttons:has([aria-pressed]) button {
    padding: 0 min(1.5em, 2.5cqw);
  }
  .quiet {
    border-color: transparent;
    color: var(--_muted);
  }
  .next,
  [aria-pressed="true"] {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .next {
    padding: 0 1.75em;
  }
  pre {
    padding: 0.5em 0.9em;
    border-radius: 0.5em;
    background: var(--_key);
    font: inherit;
    font-size: 0.8125em;
    white-space: pre-wrap;
  }
  .confetti {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  .confetti i {
    position: absolute;
    top: -1em;
    left: calc(var(--i) * 4% + 3%);
    width: 0.45em;
    height: 0.8em;
    background: oklch(72% 0.15 calc(var(--i) * 77));
    animation: fall 1.3s calc(var(--late) * 50ms) ease-in;
  }
  @keyframes fall {
    to {
      transform: translateY(calc(18em + var(--late) * 1em)) rotate(calc(var(--i) * 50deg - 600deg));
      opacity: 0;
    }
  }
  /* Strokes that use it have a path length of 1. */
  @keyframes draw {
    from {
      stroke-dasharray: 0 1;
    }
    to {
      stroke-dasharray: 1 1;
    }
  }
  @container game (width >= 38em) {
    .game {
      padding: 1.25em 1.5em;
    }
    .header {
      height: 2.875em;
    }
    [part="title"] {
      font-size: 1.75em;
    }
    .footer {
      grid-template-columns: 1fr auto;
      text-align: left;
    }
    .status {
      height: 3.5em;
      font-size: 1em;
    }
  }
  @media (hover: hover) {
    button:not([aria-disabled="true"]):hover {
      box-shadow: inset 0 0 0 3em #8883;
    }
  }
  @media (prefers-reduced-motion) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
  @media (forced-colors: active) {
    .game {
      --_ink: CanvasText;
      --_muted: CanvasText;
      --_accent: Highlight;
      --_miss: CanvasText;
    }
    button {
      background: none !important;
      color: CanvasText !important;
    }
    [aria-pressed="true"] {
      border-width: 4px;
    }
  }
`;

/** The box, header and footer of either game. */
export const frameStyles = [colours, layout];
