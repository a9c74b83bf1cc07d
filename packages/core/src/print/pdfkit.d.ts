// The part of PDFKit's public interface that is used here. The published types are of an older release, and need Node's.
declare module "pdfkit" {
  interface TextOptions {
    lineBreak: false;
    baseline: "alphabetic";
    features: Readonly<Record<string, boolean>> | undefined;
    horizontalScaling?: number;
    fill?: boolean;
    stroke?: boolean | undefined;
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
    addPage(options: { size: [width: number, height: number]; margin: number }): this;
    font(font: import("fontkit").Font, size: number): this;
    text(text: string, x: number, y: number, options: TextOptions): this;
    fillColor(cmyk: [number, number, number, number]): this;
    lineCap(cap: "round"): this;
    lineJoin(join: "round"): this;
    lineWidth(width: number): this;
    dash(length: number, options: { space: number }): this;
    undash(): this;
    moveTo(x: number, y: number): this;
    lineTo(...point: number[]): this;
    bezierCurveTo(...points: number[]): this;
    stroke(): this;
    save(): this;
    restore(): this;
    end(): void;
  }
}

declare module "pdfkit/output" {
  export function toBytes(document: import("pdfkit").PDFDocument): Promise<Uint8Array>;
}
