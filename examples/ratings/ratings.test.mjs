import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { stars } from "./ratings.mjs";

const revived = (key, value) => (value?.$number ? Number(value.$number) : value);
const { vectors } = JSON.parse(readFileSync("golden/functions/stars.json", "utf8"), revived);

test("stars gives the original's answers", () => {
  for (const { arguments: given, answer, rejected } of vectors) {
    if (rejected) assert.throws(() => stars(...given));
    else assert.deepEqual(stars(...given), answer, JSON.stringify(given));
  }
});
