import { TABLE_FILE, WALLET } from "./populate";

const OWNER = "7b0e1c52-3f4a-4d6b-9c1e-2a5f8d7c6b40";
const SEARCH = "from=SYD&to=DPS&depart=2027-02-10";
const TRIP = { to: "DPS", departDate: "2027-02-10", returnDate: "2027-02-17" };

/** A full value for each key that the pages store. A test fails if a key is missing. */
export const BROWSER_SAMPLES: Record<string, unknown> = {
  "flights:account-wallet:v1": {
    owner: OWNER,
    revision: 3,
    base: WALLET,
    wallet: WALLET,
    status: "failed",
  },
  "flights:currency:v1": "NZD",
  "flights:feedback:v1": "Half a message",
  "flights:holiday-region:v1": "VIC",
  "flights:home-airport:v1": "MEL",
  "flights:insurance-checks:v1": [{ trip: "DPS", ticks: ["medical"] }],
  "flights:last-search:v1": SEARCH,
  "flights:packing:v1": {
    edited: { basedOn: SEARCH, trip: { ...TRIP, adults: 2, children: 1, infants: 1 } },
    ticks: { DPS: ["Passports"] },
    own: ["Snorkel"],
  },
  "flights:recent-places:v1": ["DPS", "TYO"],
  "flights:search-webhook:v1": "https://example.com/hook",
  "flights:signed-in-as:v1": OWNER,
  "flights:table-editions:v1": TABLE_FILE,
  "flights:theme:v1": "dark",
  "flights:unsent-wallet-edits:v1": {
    [OWNER]: {
      fields: [{ account: "QFF", field: "balance", from: 100_000, to: 120_000 }],
      offered: [{ account: "QFF", field: "balance", value: 90_000 }],
      settled: [{ account: "QFF", field: "tier", value: null }],
      details: { updatedOn: "2026-12-25" },
    },
  },
  "flights:waiting-question:v1": "Is this a good fare?",
  "flights:wallet:v1": WALLET,
};
