import { describe, expect, test } from "bun:test";
import { FARES_HEADER, ON_TIME_HEADER } from "@flights/testkit/bitre/invent-files";
import { sharedFile } from "@flights/testkit/shared-file";
import { readBitreFares } from "./read-fares";
import { readBitreOnTime } from "./read-on-time";

const THIS_MONTH = "2026-12";
const file = (...lines) => Buffer.from(lines.join("\n"));
const fares = (...rows) => readBitreFares(file(FARES_HEADER, ...rows), THIS_MONTH);
const onTime = (...rows) => readBitreOnTime(file(ON_TIME_HEADER, ...rows), THIS_MONTH);

describe("readBitreFares", () => {
  test("files each fare under its airports in either order, and reports unknown ports", async () => {
    expect(
      await fares(
        "2026,1,202601,Sydney,Gold Coast,,150.5,160",
        '2026,Feb,202602,GOLD  COAST,sydney,,"$1,204",',
        "2026,2,202602,Sydney,Gold Coast,,1204,",
        "2026,2,202602,Mt Isa,Brisbane,,700,",
        "2026,2,202602,Sydney,Atlantis,,300,",
      ),
    ).toEqual({
      series: [
        { airportA: "OOL", airportB: "SYD", months: { "2026-01": 15_050, "2026-02": 120_400 } },
        { airportA: "BNE", airportB: "ISA", months: { "2026-02": 70_000 } },
      ],
      unknownPorts: ["Atlantis"],
    });
  });

  test.each([
    ["26,1,,Perth,Sydney,,500,", 'Row 3: Year is "26"'],
    ["2026,13,,Perth,Sydney,,500,", 'Row 3: Month is "13"'],
    ["2062,1,,Perth,Sydney,,500,", "Row 3: 2062-01 is in the future"],
    ["2026,2,,,Sydney,,500,", "Row 3: Port1 is empty"],
    ["2026,2,,Perth,Sydney,,0,", 'Row 3: $Value is "0"'],
    ["2026,1,,Sydney,Perth,,501,", "the earlier row for PER-SYD in 2026-01"],
  ])("refuses %p", async (row, message) => {
    await expect(fares("2026,1,,Perth,Sydney,,500,", row)).rejects.toThrow(message);
  });

  const published = sharedFile("data/bitre_fares_by_route.csv");
  test.skipIf(!published)("reads every row of a published file", async () => {
    const { series, unknownPorts } = await readBitreFares(await Bun.file(published).bytes());
    expect(unknownPorts).toEqual([]);
    expect(series).toHaveLength(82);
    expect(series.flatMap(({ months }) => Object.keys(months))).toHaveLength(12_980);
  });
});

describe("readBitreOnTime", () => {
  test("keeps twelve months in any order, drops subtotals and follows a renamed airline", async () => {
    const { series } = await onTime(
      ",Albury,Sydney,Regional Express,Sep-25,50,50,0,0,50,0,0,2025,9",
      ",Albury,Sydney,Rex Airlines,26-Sep,80,78,,0,70.5,0,0,2026,9",
      ",Albury,Sydney,regional express,45931,60,59,1,0,40,0,0,2025,10",
      ",Albury,Sydney,Regional Express,Aug-25,50,50,0,0,50,0,0,2025,8",
      ",Albury,Sydney,All Airlines,Sep-26,80,78,2,0,70.5,0,0,2026,9",
      ",All Ports,All Ports,Rex Airlines,Sep-26,80,78,2,0,70.5,0,0,2026,9",
    );
    const months = {
      "2025-10": { scheduled: 60, flown: 59, cancelled: 1, onTime: 40 },
      "2026-09": { scheduled: 80, flown: 78, cancelled: 2, onTime: 70.5 },
    };
    expect(series).toEqual([
      { origin: "ABX", destination: "SYD", airline: "Rex Airlines", months },
    ]);
  });

  test.each([
    [",Perth,Sydney,Qantas,,9,many,0,0,8,0,0,2004,1", 'Row 3: Sectors_Flown is "many"'],
    [",Perth,Sydney,Qantas,,9,9,0,0,10,0,0,2026,2", "at most Sectors_Flown"],
    [",Perth,Sydney,Qantas,,9,9,10,0,8,0,0,2026,2", "at most Sectors_Scheduled"],
    [",Perth,Sydney,Qantas,,1e21,9,0,0,8,0,0,2026,2", "a month's number of flights"],
    [",Perth,Sydney,,,9,9,0,0,8,0,0,2026,2", "Row 3: Airline is empty"],
    [",Perth,Sydney,QANTAS,,9,9,0,0,7,0,0,2026,1", "Row 3: an earlier row has other figures"],
  ])("refuses %p", async (row, message) => {
    await expect(onTime(",Perth,Sydney,Qantas,,9,9,0,0,8,0,0,2026,1", row)).rejects.toThrow(
      message,
    );
  });

  const published = sharedFile("data/bitre_on_time_format_sample.csv");
  test.skipIf(!published)("reads published rows", async () => {
    const { series } = await readBitreOnTime(await Bun.file(published).bytes(), THIS_MONTH);
    expect(series).toHaveLength(7);
    expect(series[0].months).toEqual({
      "2025-09": { scheduled: 510, flown: 500, cancelled: 10, onTime: 409 },
    });
  });
});
