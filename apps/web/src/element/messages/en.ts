export const element = {
  loading: "Loading…",
  confirmGiveUp: "Press again to give up today's puzzle.",
  needsParts: "The folder parts/ must be hosted beside the script.",
  copy: "Copy result",
  copied: "Copied.",
  notCopied: "Select the result and copy it.",
};

export type ElementMessages = typeof element;
