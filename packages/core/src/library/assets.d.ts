/** The files of the built site that `make` needs, in Base64 and by their paths, as `build.ts` writes them. */
declare module "wordnook:assets" {
  export const loaders: ReadonlyMap<string, () => Promise<{ readonly default: string }>>;
}
