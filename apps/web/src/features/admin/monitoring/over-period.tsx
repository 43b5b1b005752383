import type { ComponentProps, ReactNode } from "react";
import { Loaded } from "../panel";
import { PeriodHeading } from "../period";

type OverPeriodProps<Data> = ComponentProps<typeof Loaded<Data>> & { title: string };

export function OverPeriod<Data>({ title, query, children }: OverPeriodProps<Data>): ReactNode {
  return (
    <>
      <PeriodHeading title={title} />
      <Loaded query={query}>{children}</Loaded>
    </>
  );
}
