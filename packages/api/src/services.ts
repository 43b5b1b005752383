import { type AccountServices, assembleAccountServices } from "./assembly/account-services";
import { layFoundation } from "./assembly/foundation";
import { assembleMessageServices, type MessageServices } from "./assembly/message-services";
import { assembleOperatorServices, type OperatorServices } from "./assembly/operator-services";
import type { ServiceOptions } from "./assembly/options";
import { assemblePageServices, type PageServices } from "./assembly/page-services";
import { assembleTripServices, type TripServices } from "./assembly/trip-services";

export interface Services
  extends TripServices,
    PageServices,
    AccountServices,
    MessageServices,
    OperatorServices {}

export function createServices(options: ServiceOptions): Services {
  const base = layFoundation(options);
  const trips = assembleTripServices(base);
  const pages = assemblePageServices(base, trips);
  return {
    ...trips,
    ...pages,
    ...assembleAccountServices(base),
    ...assembleMessageServices(base, trips),
    ...assembleOperatorServices(base, { ...trips, ...pages }),
  };
}
