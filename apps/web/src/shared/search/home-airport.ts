import { placeCodeSchema } from "@flights/core/trip/fields";
import { createLocalStore } from "../storage/local-store";

export const DEFAULT_HOME = "SYD";

/** The origin last chosen on a page that browses from home. */
export const homeStore = createLocalStore({
  name: "home-airport",
  schema: placeCodeSchema,
  initial: DEFAULT_HOME,
});
