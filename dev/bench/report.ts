/** One measured figure. `must` and `aim` are its targets, as text. */
export interface Figure {
  readonly measure: string;
  readonly result: string;
  readonly must?: string;
  readonly aim?: string;
  /** Whether the result reaches `must`. A miss fails the run. */
  readonly met?: boolean;
}

/** Each benchmark exports one of these as `measure`. */
export type Benchmark = () => Promise<readonly Figure[]>;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** How many milliseconds a piece of work takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function table(figures: readonly Figure[]): string {
  const rows = [
    ["Measure", "Result", "Must", "Aim", ""],
    ...figures.map(({ measure, result, must = "", aim = "", met }) => [
      measure,
      result,
      must,
      aim,
      met === false ? "MISSED" : "",
    ]),
  ];
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]!))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
