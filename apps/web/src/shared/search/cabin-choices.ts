import { CABIN_NAMES, CABINS, type Cabin } from "@flights/core/trip/cabin";
import type { Choice } from "../../ui/choice";

export const CABIN_CHOICES: Choice<Cabin>[] = CABINS.map((value) => ({
  value,
  label: CABIN_NAMES[value],
}));
