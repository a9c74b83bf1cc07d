import { css } from "lit";

export const styles = css`
  .game {
    min-height: 42em;
  }
  .stage {
    grid-template: auto 1fr / 100%;
  }
  .board {
    container-type: inline-size;
    justify-self: center;
    width: min(100%, 21.5em);
  }
  /* A grid fills the frame. Where its letters would be too small to hit, they are made large and the frame scrolls. */
  .frame {
    --fit: min(100cqw / var(--columns), 100cqw / var(--rows), 4em);
    --side: max(var(--fit), min(1.75em, (1em - var(--fit)) * 999));
    width: fit-content;
    max-width: 100%;
    max-height: 100cqw;
    margin: auto;
    overflow: auto;
    scrollbar-width: thin;
  }
  /* A phone shows no scroll bar, so a shade tells that the grid goes on. The paper scrolls over it at the end. */
  .overflowing {
    background:
      linear-gradient(var(--_paper) 0 0) right / 1.5em 100% local,
      linear-gradient(var(--_paper) 0 0) bottom / 100% 1.5em local,
      linear-gradient(90deg, #0000, #8888) right / 1em 100%,
      linear-gradient(#0000, #8888) bottom / 100% 1em;
    background-repeat: no-repeat;
  }
  .sheet {
    position: relative;
    width: calc(var(--side) * var(--columns));
    overflow: clip;
  }
  .sheet svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-width: 0.78;
  }
  .stroke,
  .found bdi {
    --tint: light-dark(oklch(76% 0.16 var(--hue) / 0.5), oklch(66% 0.17 var(--hue) / 0.5));
  }
  .stroke {
    stroke: var(--tint);
    animation: swell 0.35s;
  }
  @keyframes swell {
    40% {
      stroke-width: 1;
    }
  }
  .drawn {
    stroke: var(--_accent);
    opacity: 0.35;
  }
  .missed {
    stroke: var(--_miss);
    stroke-width: 0.05;
  }
  circle {
    stroke: var(--_accent);
    stroke-width: 0.08;
  }
  .arrow {
    fill: var(--_accent);
  }
  [role="grid"] {
    position: relative;
    font-size: calc(var(--side) * 0.6);
    font-weight: 600;
    line-height: var(--side);
    text-align: center;
    white-space: nowrap;
    cursor: default;
    -webkit-user-select: none;
    user-select: none;
  }
  /* One finger draws; two still move and zoom. */
  .drawable {
    cursor: pointer;
    touch-action: pinch-zoom;
  }
  [role="grid"] > div {
    display: grid;
    grid: 100% / auto-flow minmax(0, 1fr);
    height: var(--side);
  }
  .long [role="row"] {
    content-visibility: auto;
  }
  .home {
    border-radius: 50%;
    outline-offset: -3px;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
  }
  .tally {
    padding-top: 0.5em;
    border-top: 1px solid var(--_line);
    color: var(--_muted);
    font-size: 0.75em;
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
  }
  .listing {
    flex: 1;
    position: relative;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em 0.2em;
    max-height: 60em;
    padding: 0.15em 0;
    overflow: auto;
    list-style: none;
  }
  ul[inert] {
    visibility: hidden;
  }
  li {
    position: relative;
  }
  bdi {
    padding: 0.05em 0.4em;
    border-radius: 1em;
    box-decoration-break: clone;
  }
  .found bdi {
    background: var(--tint);
    text-decoration: line-through;
  }
  .hinted bdi {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }
  .clue {
    flex: 1 0 45%;
    font-size: 0.9375em;
  }
  .clue b {
    display: block;
    contain: inline-size;
    height: 1.5em;
    padding-left: 0.4em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .clue b span {
    color: var(--_muted);
    font-weight: 400;
    letter-spacing: 0.2em;
  }
  .result {
    position: absolute;
    inset: 0;
    overflow: auto;
  }
  @container game (width >= 38em) {
    .stage {
      grid-template: 1fr / minmax(0, 31.5em) minmax(11em, 1fr);
      gap: 1.5em;
    }
    .stage:has(.large) {
      grid-template-columns: 1fr 11em;
    }
    .board {
      align-self: center;
      width: 100%;
    }
    .side {
      padding-left: 1.25em;
      border-left: 1px solid var(--_line);
    }
    .tally {
      padding: 0.75em 0.5em;
      border: 0;
      text-align: left;
    }
    ul {
      position: absolute;
      inset: 0;
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr));
      align-content: start;
      gap: 0.45em 0;
      max-height: none;
    }
    .clue,
    .wide {
      grid-column: 1 / -1;
    }
  }
  @media not (any-pointer: coarse) {
    [part~="pan"] {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .stroke {
      stroke: Highlight;
      opacity: 0.5;
    }
    [role="grid"] {
      color: CanvasText;
      forced-color-adjust: none;
    }
  }
`;
