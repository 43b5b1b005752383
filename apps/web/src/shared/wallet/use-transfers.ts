import type { HasTransfers } from "@flights/core/wallet/transfers";
import { trpc } from "../api/trpc";

const BUILT_IN: HasTransfers = {};

/** This site's transfer ratios. Every page arrives with them, and offline the device answers. */
export function useTransfers(): HasTransfers {
  return trpc.awards.transfers.useQuery().data ?? BUILT_IN;
}
