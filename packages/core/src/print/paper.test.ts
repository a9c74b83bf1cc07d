import { expect, it } from "vitest";
import { paperFor } from "./paper.ts";

it.each(["en_US.UTF-8", "es-MX", "fr_CA@euro", "en-us", "zh-Hans-US"])("uses Letter for %s", (locale) => {
  expect(paperFor(locale)).toBe("letter");
});

it.each(["en", "en_GB.UTF-8", "de-DE", "ca", "ca-ES", "es-419", "C.UTF-8", ""])("uses A4 for %j", (locale) => {
  expect(paperFor(locale)).toBe("a4");
});
