// What build/plugins.ts lets the source import.
declare module "*.txt" {
  const text: string;
  export default text;
}

/** The built-in lists of one language, by their path under `data/`. */
declare module "wordnook:lists/*" {
  const lists: Readonly<Record<string, string>>;
  export default lists;
}
