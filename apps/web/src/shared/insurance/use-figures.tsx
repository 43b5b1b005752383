import type { InsurerFigures } from "@flights/core/insurance/figures";
import type { InsurerName } from "@flights/core/insurance/insurers";
import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { trpc } from "../api/trpc";

export type FiguresOf = (name: InsurerName) => InsurerFigures | undefined;

/** The operator's prices and ratings. Cover details are built in, so they never wait for these. */
export function useFigures(): { figuresOf: FiguresOf; failure: ReactNode } {
  const { data, isError, refetch } = trpc.insurers.figures.useQuery();
  return {
    figuresOf: (name) => data?.find(({ insurer }) => insurer === name),
    failure: !data && isError && (
      <Notice tone="info">
        We couldn't check for prices and ratings.{" "}
        <Button variant="link" onClick={() => refetch()}>
          Try Again
        </Button>
      </Notice>
    ),
  };
}
