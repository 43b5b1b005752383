import type { Database } from "@flights/db/database";
import type { AuthKit } from "../auth/kit";
import type { Calendar } from "../calendar";
import type { DeliveryService } from "../delivery/service";
import type { FaresService } from "../fares/service";
import type { Sender } from "./letters";

export interface NewsletterParts extends Sender {
  db: Database;
  now: () => Date;
  calendar: Calendar;
  kit: AuthKit;
  delivery: DeliveryService;
  fares: FaresService;
}
