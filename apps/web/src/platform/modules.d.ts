// What build/plugins.ts lets the source import.
declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const styles: import("lit").CSSResult;
  export default styles;
}

/** The built-in lists of one language, by their path under `data/`. */
declare module "wordnook:lists/*" {
  const lists: Readonly<Record<string, string>>;
  export default lists;
}
