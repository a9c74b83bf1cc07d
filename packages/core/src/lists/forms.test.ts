import { expect, test } from "vitest";
import { formsOf } from "../text/letters.ts";
import { answersOf, blankedClue } from "./forms.ts";

test.each([
  ["creek/brook", "creek", "brook"],
  ["dive; dived; dived", "dive", "dived", "dived"],
  ["to go, to walk", "to go", "to walk"],
  ["street / road (n., m/f)", "street", "road (n., m/f)"],
  ["el/la estudiante", "el estudiante", "la estudiante"],
  ["el/la profesor/a", "el profesor", "la profesor"],
  ["der/die Lehrer/in", "der Lehrer", "die Lehrer"],
  ["he/she/it goes", "he goes", "she goes", "it goes"],
  ["il/elle est", "il est", "elle est"],
  ["acteur/trice", "acteur"],
  ["out/in", "out", "in"],
  ["alto/a", "alto"],
  ["der Hund, -e", "der Hund"],
])("%s has several forms", (text, ...forms) => {
  expect(formsOf(text)).toEqual(forms);
});

test.each(["Washington, D.C.", "Oslo, Norway", "hello, how are you?", "3/4", "1,000 miles", "/slash"])(
  "%s is one form",
  (text) => {
    expect(formsOf(text)).toEqual([text]);
  },
);

test.each([
  ["(to) swim", "swim", "to swim", "(to) swim"],
  ["otter (n.)", "otter"],
  ["(to) swim (v.)", "swim", "to swim"],
  ["colo(u)r", "color", "colour"],
  ["couch; sofa", "couch", "sofa", "couch; sofa"],
])("%s takes any form, with or without its brackets", (text, ...answers) => {
  expect(answersOf(text)).toEqual(expect.arrayContaining(answers));
});

test.each([
  ["otter", "An otter slid down the bank.", "An ___ slid down the bank."],
  ["otter (n.)", "Otters swim; one OTTER dives.", "___s swim; one ___ dives."],
  ["to dive", "They dive deep.", "They ___ deep."],
  ["der Hund", "Mein Hund bellt.", "Mein ___ bellt."],
  ["creek/brook", "A brook or creek", "A ___ or ___"],
  ["猫", "我的猫很小", "我的___很小"],
  ["cat", "A category of bobcat", "A category of bobcat"],
  ["taxi", "le taxi", "le taxi"],
  ["Luxembourg", "Luxembourg", "Luxembourg"],
])("%s is blanked in its clue, unless nothing else would be left", (answer, clue, shown) => {
  expect(blankedClue(clue, answer)).toBe(shown);
});

test("either word beside a slash completes a phrase", () => {
  expect(answersOf("to play football/tennis")).toEqual(expect.arrayContaining(["to play football", "to play tennis"]));
});
