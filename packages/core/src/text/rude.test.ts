import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { loadRudeCheck } from "./rude.ts";

const checkFor = (list: string, listLang?: string) => Effect.runPromise(loadRudeCheck(list.split(" "), listLang));

test("the rude words of all four languages count for any list, whatever their case, accents and spaces", async () => {
  const isRude = await checkFor("otter heron");
  expect(["xSHITx", "ar sch", "Pétasse", "cabron"].filter((text) => !isRude(text))).toEqual([]);
  expect(["retto", "", "kurwa", "сука"].filter(isRude)).toEqual([]);
});

test.each([
  ["сука", "кошка собака", undefined],
  ["kurwa", "żaba kot", undefined],
  ["kurwa", "kot pies", "pl"],
  ["faen", "katt hund", "nb"],
  ["cazzo", "gatto cane", "it"],
  ["SİKTİR", "ayı kedi", undefined],
  ["ちんこ", "ねこ いぬ", undefined],
  ["شرموطة", "قطة كلب", undefined],
])("%s is rude beside the list %s", async (rude, list, listLang) => {
  const isRude = await checkFor(list, listLang);
  expect([rude, ...list.split(" ")].filter(isRude)).toEqual([rude]);
});

test("a language without a list of its own still has the four", async () => {
  expect((await checkFor("kissa", "et"))("merde")).toBe(true);
});
