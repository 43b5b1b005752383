import { expect, test } from "bun:test";
import { z } from "zod";
import { findBreaks } from "./find-breaks";
import { flatten } from "./shape";

function breaks(side, before, after) {
  const api = (fields) => ({
    p: flatten(side, [z.toJSONSchema(z.object(fields), { io: side })]),
  });
  return findBreaks(api(before), api(after)).map((text) => text.replace(`p: ${side}.`, ""));
}

const text = z.string();
const [one, two] = [z.enum(["x"]), z.enum(["x", "y"])];
const rows = (fields) => z.array(z.object(fields));

test.each([
  [{}, { a: text.optional() }, []],
  [{}, { a: z.object({ b: text }).optional() }, []],
  [{ a: text }, { a: text.nullish() }, []],
  [{ a: one }, { a: two }, []],
  [{ a: two }, { a: text }, []],
  [{ a: z.int().min(1).max(8) }, { a: z.number().min(0).max(9) }, []],
  [{ a: text.max(3) }, { a: text }, []],
  [{ a: text }, {}, ["a was removed"]],
  [{}, { a: text }, ["a is new and required"]],
  [{ a: rows({}) }, { a: rows({ b: text }) }, ["a[].b is new and required"]],
  [{ a: text.optional() }, { a: text }, ["a is now required"]],
  [{ a: text.nullable() }, { a: text }, ["a no longer takes null"]],
  [{ a: two }, { a: one }, ['a no longer takes "y"']],
  [{ a: text }, { a: one }, ["a no longer takes string"]],
  [{ a: z.number() }, { a: z.int() }, ["a no longer takes number"]],
  [{ a: z.int().max(8) }, { a: z.int().max(7) }, ["a is narrowed by maximum=7"]],
  [{ a: text }, { a: text.min(1) }, ["a is narrowed by minLength=1"]],
  [{ a: text }, { a: text.regex(/x/) }, ["a is narrowed by pattern"]],
  [{ a: text }, { a: z.email() }, ['a is narrowed by format="email"']],
  [{ a: two.default("x") }, { a: two.default("y") }, ['a no longer has default="x"']],
])("input change %#", (before, after, expected) => {
  expect(breaks("input", before, after)).toEqual(expected);
});

test.each([
  [{}, { a: text }, []],
  [{ a: text.nullish() }, { a: text }, []],
  [{ a: one }, { a: two }, []],
  [{ a: z.unknown() }, { a: text }, []],
  [{ a: rows({ b: text }) }, { a: rows({}) }, ["a[].b was removed"]],
  [{ a: text }, { a: z.number() }, ["a may now be number"]],
  [{ a: text }, { a: text.nullable() }, ["a may now be null"]],
  [{ a: text }, { a: text.optional() }, ["a may now be absent"]],
  [{ a: two }, { a: one }, ['a is no longer ever "y"']],
  [{ a: z.record(text, text) }, { a: z.record(text, z.null()) }, ["a.* may now be null"]],
])("output change %#", (before, after, expected) => {
  expect(breaks("output", before, after)).toEqual(expected);
});

test.each([
  [{}, { p: {} }, []],
  [{ p: { access: "admin" } }, { p: { access: "user" } }, []],
  [{ p: {} }, {}, ["p was removed"]],
  [
    { p: { access: "public" } },
    { p: { access: "user" } },
    ["p: access changed from public to user"],
  ],
  [
    { p: { access: "admin" } },
    { p: { access: "recent" } },
    ["p: access changed from admin to recent"],
  ],
  [
    { p: { kind: "query" } },
    { p: { kind: "mutation" } },
    ["p: kind changed from query to mutation"],
  ],
  [
    { PORT: { default: "3000" } },
    { PORT: { default: "80" } },
    ["PORT: default changed from 3000 to 80"],
  ],
  [{ p: { input: "absent" } }, { p: { input: "object" } }, ["p: input is now required"]],
])("other change %#", (before, after, expected) => {
  expect(findBreaks(before, after)).toEqual(expected);
});
