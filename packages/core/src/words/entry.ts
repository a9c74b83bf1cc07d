/** One word or phrase of a list, as its author wrote it. */
export interface Entry {
  readonly text: string;
  readonly clue?: string;
}

export const MAX_ENTRY_LENGTH = 256;
