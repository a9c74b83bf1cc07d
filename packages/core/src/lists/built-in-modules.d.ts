/** A language's built-in lists, as `build-lists.ts` writes them. */
declare module "wordnook:lists/*" {
  export const catalogue: readonly import("./built-in.ts").BuiltInList[];
  export const loaders: ReadonlyMap<string, () => Promise<{ readonly default: string }>>;
}
