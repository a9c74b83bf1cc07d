import { css } from "lit";

/** The colours and faces, under short private names. A page sets them through the `--wordnook-*` properties. */
export const palette = css`
  --_paper: var(--wordnook-background, light-dark(#fffdf8, #1d1c1a));
  --_ink: var(--wordnook-text, light-dark(#1d1b18, #f1ede4));
  --_muted: var(--wordnook-muted, light-dark(#5f5a52, #b3ada1));
  --_line: var(--wordnook-line, light-dark(#dcd6c9, #403d38));
  --_key: var(--wordnook-surface, light-dark(#f1ece1, #302e2a));
  --_accent: var(--wordnook-accent, light-dark(#0b6b63, #63d2c3));
  --_on-accent: var(--wordnook-on-accent, var(--_paper));
  --_miss: var(--wordnook-miss, light-dark(#b3321f, #ff9c8a));
  --_font: var(--wordnook-font, system-ui, sans-serif);
  --_display: var(--wordnook-display-font, Charter, Georgia, serif);
`;
