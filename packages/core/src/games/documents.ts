// The one list of the games that have documents to print.
import type { Documents } from "../engine/documents.ts";
import type { AnyGame, GameKind, TypesOf } from "./index.ts";
import { saladDocuments } from "./salad/print/documents.ts";

const DOCUMENTS = { salad: saladDocuments } satisfies { [Kind in GameKind]?: Documents<TypesOf<Kind>, unknown> };

type FailureOf<Some> = Some extends Documents<infer _Of, infer Failure> ? Failure : never;

export type DocumentFailure = FailureOf<(typeof DOCUMENTS)[keyof typeof DOCUMENTS]>;

export function documentsOf(kind: GameKind): Documents<AnyGame, DocumentFailure> | undefined {
  const byKind: { [Kind in GameKind]?: Documents<AnyGame, DocumentFailure> } = DOCUMENTS;
  return byKind[kind];
}
