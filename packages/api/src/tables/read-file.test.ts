import { expect, test } from "bun:test";
import { draftFile } from "@flights/core/rewards/editions/catalogue";
import { NO_EDITIONS } from "@flights/core/rewards/editions/editions";
import { previewEditions } from "@flights/core/rewards/editions/preview";
import { tariffOn } from "@flights/core/rewards/tariff";
import * as fc from "fast-check";
import { RefusalError } from "../errors";
import { readTableFile } from "./read-file";
import { writeTableFile } from "./write-file";

const TODAY = "2026-12-25";
const exported = (name) => writeTableFile(draftFile(name, tariffOn(TODAY)));
const filledIn = (name) =>
  exported(name)
    .replaceAll('"effectiveFrom": ""', '"effectiveFrom": "2027-03-01"')
    .replaceAll('"source": ""', '"source": "A test"');
const read = (text) => readTableFile(Buffer.from(text), TODAY);

const BANDS = filledIn("qff-qantas");
const ZONES = filledIn("krisflyer-saver");
const RATIO = filledIn("amex-to-velocity");
const SECOND_BAND = /.*"fromMiles": 601.*\n/;

test("an export must be given its own date and source", () => {
  expect(() => read(exported("qff-qantas"))).toThrow(
    /has 2 faults.*\nLine 6, "effectiveFrom": .*\nLine 7, "source": must say where/,
  );
});

test.each([
  ["a byte-order mark", `\uFEFF${BANDS}`],
  ["Windows line ends", BANDS.replaceAll("\n", "\r\n")],
  ["comments", `// New prices\n${BANDS}`],
  ["a trailing comma", BANDS.replace("249400 }", "249400 },")],
  ["an id in capitals", BANDS.replace("qff-qantas", " QFF-Qantas")],
])("reads a file with %s", (_, text) => {
  expect(read(text)).toEqual(read(BANDS));
});

// biome-ignore format: a table of mistakes
test.each([
  [BANDS, SECOND_BAND, "", 'Line 10, "fromMiles": leaves a gap from 601 to 1200 miles. Make it 601'],
  [BANDS, SECOND_BAND, "$&$&", 'Line 11, "fromMiles": overlaps the band before'],
  [BANDS, /(.*"fromMiles": 601.*\n)(.*\n)/, "$2$1", 'Line 8, "bands": are out of order'],
  [BANDS, '"toMiles": 600', '"toMiles": null', "may be null only in the last band"],
  [BANDS, '"toMiles": 15000', '"toMiles": 1500', "must be at least fromMiles, 9601"],
  [BANDS, "9200", "0", 'Line 9, "economy": must be whole points from 500'],
  [BANDS, "9200", "9.200", "must be whole points"],
  [BANDS, "9200", '"9,200"', "with no quotes or commas"],
  [BANDS, "9200", "9,200", "Write numbers without commas"],
  [BANDS, "9200", "92000", 'Line 9, "economy": is 92,000 where the built-in price is 9,200'],
  [BANDS, "9200", "[9200, 8000]", "lower price first"],
  [BANDS, '"economy": 9200, ', "", 'Line 9, "economy": is missing. Give a price, or null'],
  [BANDS, '"first"', '"suites"', 'Line 9, "suites": is not a field here. The fields are fromMiles'],
  [BANDS, '"first"', '"economy": 9200, "first"', 'Line 9, "economy": is given twice'],
  [BANDS, "qff-qantas", "qff-qantaz", "That programme's are qff-qantas, qff-jetstar"],
  [BANDS, "qff-qantas", "united", "An id starts with its programme: qff, velocity"],
  [BANDS, "2027-03-01", "01/03/2027", "written year first"],
  [BANDS, "2027-03-01", "2027-02-30", '"effectiveFrom": must be the first booking day'],
  [BANDS, "2027-03-01", "2017-03-01", "is before the built-in edition of 2025-08-05"],
  [BANDS, "2027-03-01", "2072-03-01", "more than two years away"],
  [BANDS, /.*"source".*\n/, "", 'Line 4, "source": must say where'],
  [BANDS, "A test", "A\\u0000test", "must be one line of text"],
  [BANDS, '"format": 1', '"format": 2', "the only format that this release reads"],
  [BANDS, '"A test",', '"A test"', 'Line 8: this is not JSON: comma expected at "bands"'],
  [BANDS, /"bands": \[.*?\]/s, '"bands": []', "needs at least one row"],
  [BANDS, /"tables": \[(.*)\]/s, '"tables": [$1, $1]', "repeats qff-qantas from 2027-03-01"],
  [BANDS, /.*/s, '{ "format": 1 }', "has nothing to add"],
  [BANDS, /.*/s, "", "this is not JSON"],
  [BANDS, /.*/s, "[".repeat(100_000), "nested too deeply"],
  [BANDS, /$/, " ".repeat(250_000), "at most 250 kB"],
  [ZONES, '"SG"', '"UK"', '"UK" is not a country that we know'],
  [ZONES, '"DRW"', '"ZZZ"', '"ZZZ" is not an airport that we know'],
  [ZONES, '"SG"', '"SG", "au"', '"AU" is in zones.australia.countries already'],
  [ZONES, '"perth", "japan"', '"perth", "nippon"', '"nippon" is not one of the zones'],
  [ZONES, '"perth", "japan"', '"europe", "perth"', "repeats europe and perth"],
  [ZONES, '"routes"', '"bands": [], "routes"', 'needs either "bands", or else'],
  [RATIO, '"VELOCITY"', '"VIRGIN"', '"to": must be one of QFF, VELOCITY'],
  [RATIO, '"ratio": 2', '"ratio": 0', "must be the points sent for each one received"],
  [RATIO, '"ratio": 2', '"ratio": "2:1"', "must be the points sent for each one received"],
  [RATIO, '"ratio": 2', '"ratio": 1.555', "at most two decimals"],
  [RATIO, '"AMEX"', '"QFF"', "can be added only from AMEX"],
].map(([file, from, to, message]) => [message, file.replace(from, to)]))("says %p", (message, text) => {
  expect(() => read(text)).toThrow(message);
});

test("a damaged file is read or refused, and never crashes the reader", () => {
  const damage = fc.tuple(fc.nat(), fc.nat(8), fc.constantFrom(...'{}[],:"0-e\\'.split(""), ""));
  fc.assert(
    fc.property(fc.constantFrom(BANDS, ZONES, RATIO), damage, (file, [place, length, put]) => {
      const at = place % file.length;
      try {
        const editions = read(file.slice(0, at) + put + file.slice(at + length));
        expect(previewEditions(editions, NO_EDITIONS)).toHaveLength(1);
      } catch (error) {
        expect(error).toBeInstanceOf(RefusalError);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

// biome-ignore format: a table of edits
test.each([
  [BANDS.replace("9200", "9900"), ["1–600 miles, economy: 9,200 > 9,900"]],
  [BANDS.replace("29000", "null"), ["1–600 miles, first: 29,000 > no price"]],
  [
    filledIn("qff-jetstar").replace(": 600,", ": 700,").replace(": 601,", ": 701,"),
    ["601–700 miles, economy: 11,000 > 5,700", "601–700 miles, business: 21,600 > 14,500"],
  ],
  [ZONES.replace('"DRW"', '"DRW", "BME"'), ["Zone of BME: not listed > Perth and Darwin"]],
  [RATIO.replace('"ratio": 2', '"ratio": 2.5'), ["Ratio: 2 for 1 > 2.5 for 1"]],
].map(([text, changes]) => [changes, text]))("previews %j", (expected, text) => {
  const [{ changes }] = previewEditions(read(text), NO_EDITIONS);
  expect(changes.map(({ what, before, after }) => `${what}: ${before} > ${after}`)).toEqual(expected);
});

test.each([
  [
    "601–1,200 miles, economy costs less than 1–600 miles, economy.",
    BANDS.replace("13800", "8300"),
  ],
  ["moves a long way, from 249,400 to 549,400.", BANDS.replace("249400", "549400")],
  ["Check the ratio", RATIO.replace('"ratio": 2', '"ratio": 0.5')],
])("cautions that %p", (caution, text) => {
  const [{ cautions }] = previewEditions(read(text), NO_EDITIONS);
  expect(cautions).toEqual([expect.stringContaining(caution)]);
});
