// The part of PDFKit's public interface that is used here. The published types are of an older release, and need Node's.
declare module "pdfkit" {
  export interface PDFReference {
    data: object;
    end(stream?: string | Uint8Array): void;
  }

  export class PDFDocument {
    constructor(options: {
      autoFirstPage: boolean;
      font: null;
      lang: string;
      pageLayout?: "twoPageRight" | undefined;
      pdfVersion: "1.5";
      info: { Title: string; Author?: string; Creator: string; CreationDate: Date };
    });
    readonly page: { readonly fonts: Record<string, PDFReference> };
    addPage(options: { size: [width: number, height: number]; margin: number }): this;
    addContent(operators: string): this;
    ref(data: object): PDFReference;
    end(): void;
  }
}

declare module "pdfkit/output" {
  export function toBytes(document: import("pdfkit").PDFDocument): Promise<Uint8Array>;
}
