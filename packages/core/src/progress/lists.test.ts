import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { countLists, decodeLists, encodeLists, mergeListRecords } from "./lists-records.ts";
import {
  collectionOf,
  deletedLists,
  earlierVersions,
  type ListCollection,
  MAX_DELETED_LISTS,
  MAX_VERSIONS,
  mergeLists,
  versionLostBy,
  withList,
  withoutList,
  withVersionKept,
} from "./lists.ts";

const EMPTY: ListCollection = { lists: [], kept: [] };
const version = (at: number, words: string, more = {}) => ({
  id: "week",
  version: `v${at}`,
  at,
  values: { words },
  ...more,
});
/** Each version is kept as it would be when it is printed. */
const edited = (...versions) =>
  versions.reduce((collection, list) => withVersionKept(withList(collection, list), list, list.at), EMPTY);
const wordsOf = (versions) => versions.map(({ values }) => values.words);
const summary = (collection) => [wordsOf(collection.lists), wordsOf(earlierVersions(collection))];
const recordsIn = (fixture: string) =>
  new Map(Object.entries(JSON.parse(readFileSync(new URL(`fixtures/${fixture}`, import.meta.url), "utf8")).lists));

const [cat, dog, hen] = [version(1, "cat"), version(2, "dog"), version(3, "hen")];

describe("earlier versions", () => {
  test("a kept version outlives edits and the list's deletion, and any other does not", () => {
    const collection = withList(withList(edited(cat), dog), hen);
    expect(summary(collection)).toEqual([["hen"], ["cat"]]);
    expect(deletedLists(withoutList(collection, hen, 4)).map(wordsOf)).toEqual([["hen", "cat"]]);
    expect(withoutList(EMPTY, version(1, " "), 2)).toEqual(EMPTY);
  });

  test("the oldest go once there are too many, but changes of options go first", () => {
    const weeks = Array.from({ length: 50 }, (_, at) => version(at, `week ${at}`));
    expect(wordsOf(earlierVersions(edited(...weeks)))).toEqual(
      wordsOf(weeks.slice(-1 - MAX_VERSIONS, -1)).toReversed(),
    );
    const shuffles = weeks.map((_, at) => version(at + 2, "dog", { values: { words: "dog", shuffle: `${at}` } }));
    expect(wordsOf(earlierVersions(edited(cat, ...shuffles)))).toEqual([...Array(MAX_VERSIONS - 1).fill("dog"), "cat"]);
  });

  test("a list with a large font keeps fewer", () => {
    const font = { name: "large.ttf", bytes: new Uint8Array(15_000_000) };
    const weeks = Array.from({ length: 10 }, (_, at) => version(at, `week ${at}`, { font }));
    expect(earlierVersions(edited(...weeks))).toHaveLength(5);
  });

  test("of too many deleted lists, the one that was deleted first goes, however new it is", () => {
    const lists = Array.from({ length: MAX_DELETED_LISTS + 1 }, (_, n) => version(500 - n, `${n}`, { id: `l${n}` }));
    const collection = lists.reduce((rest, list, n) => withoutList(rest, list, 1000 + n), edited(...lists));
    expect(wordsOf(deletedLists(collection).flat())).toEqual(wordsOf(lists.slice(1)).toReversed());
  });

  test.each([
    ["cat\ndog\nhen", "cat\nsun\nmoon", true],
    ["cat\ndog\nhen", "sun\nmoon\nhen", true],
    ["cat\ndog\nhen", "s", true],
    ["cat\ndog\nhen", "", true],
    ["cat\ndog\nhen", "cat\ndog\nhen\nfox\nowl\nbat\nelk", false],
    ["cat\ndog\nhen", "cat\ndig\nhen", false],
    ["ca", "c", false],
  ])("going from %j to %j loses much: %s", (before, after, expected) => {
    expect(versionLostBy(version(2, after), [version(1, before)], EMPTY) !== undefined).toBe(expected);
  });

  test("a file and a book's introduction can be lost too, but not an option or words that are kept already", () => {
    const file = { name: "Book1.xlsx", bytes: new Uint8Array(1) };
    const loses = (before, after, collection = EMPTY) =>
      versionLostBy({ ...dog, ...after }, [{ ...dog, ...before }], collection) !== undefined;
    expect(loses({}, { file })).toBe(true);
    expect(loses({ file }, { file: { ...file } })).toBe(true);
    expect(loses({ values: { front: "# Welcome\nDear class" } }, { values: { front: "# Hello" } })).toBe(true);
    expect(loses({ values: { level: "normal" } }, { values: { level: "easy" } })).toBe(false);
    expect(loses({ values: { title: "Week 6", words: "dog" } }, hen, edited(dog))).toBe(false);
  });
});

describe("merging", () => {
  test.each([
    ["an old backup adds nothing", edited(cat, dog), edited(cat), [["dog"], ["cat"]], 0],
    ["a newer one edits the list", edited(cat), edited(cat, dog), [["dog"], ["cat"]], 1],
    ["two edits both stay", edited(cat, hen), edited(cat, dog), [["hen", "dog"], ["cat"]], 1],
    ["so do two of the first format", collectionOf([dog]), collectionOf([cat]), [["dog", "cat"], []], 1],
    ["and one changed by hand", collectionOf([cat]), collectionOf([version(1, "cow")]), [["cat", "cow"], []], 1],
    ["a deleted list comes back", withoutList(edited(cat), cat, 2), edited(cat), [["cat"], []], 1],
    ["a deletion is not passed on", edited(cat), withoutList(edited(cat), cat, 2), [["cat"], []], 0],
  ])("%s, and a second time changes nothing", (_, own, other, expected, added) => {
    const once = mergeLists(own, other);
    expect([summary(once.merged), once.added]).toEqual([expected, added]);
    expect(once.merged.lists[0].id).toBe("week");
    expect(mergeLists(once.merged, other)).toEqual({ merged: once.merged, added: 0 });
  });

  test("two tabs that edit one version make two lists", () => {
    expect(new Set(collectionOf([dog, hen]).lists.map(({ id }) => id)).size).toBe(2);
  });
});

describe("records", () => {
  test.each(["backup-1-lists.json", "lists-1-versions.json"])("%s opens whole", (fixture) => {
    expect(encodeLists(decodeLists(recordsIn(fixture)))).toEqual(recordsIn(fixture));
  });

  test("are merged with their earlier versions and deleted lists, and unknown ones are carried along", () => {
    const newer = { format: 2, words: "later" };
    const own = new Map([...recordsIn("backup-1-lists.json"), ["newer", newer]]);
    const { merged, added } = mergeListRecords(own, recordsIn("lists-1-versions.json"));
    expect([added, countLists(merged), merged.get("newer")]).toEqual([2, 3, newer]);
    const collection = decodeLists(merged);
    expect(collection.lists.map(({ values }) => values.title)).toEqual(["Week 2", "Pond"]);
    expect(earlierVersions(collection).map(({ values }) => values.name ?? values.title)).toEqual(["Week 1", "Trees"]);
    expect(new TextDecoder().decode(deletedLists(collection)[0][0].file.bytes)).toBe("oak\nash\n");
    expect(mergeListRecords(merged, recordsIn("backup-1-lists.json"))).toEqual({ merged, added: 0 });
  });
});
