export const REGIONS = ["africa", "americas", "asia", "europe", "oceania"] as const;

export type Region = (typeof REGIONS)[number];

/** A state and its capital, in one language. */
export interface Place {
  /** ISO 3166-1 alpha-2. */
  readonly code: string;
  readonly capital: string;
  readonly country: string;
  readonly region: Region;
  /** Says so where a state has several capitals or a disputed one. Shown after the round. */
  readonly note?: string;
}

/** The place as a line of `capitals.txt`. */
export function placeName({ capital, country }: Place): string {
  return `${capital}, ${country}`;
}
