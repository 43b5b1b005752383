import { listOf } from "@flights/core/format/words";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { type Clause, Policy } from "./policy";
import { HowToReach, Operator, type Practices } from "./practices";

const GIST = [
  "We compare flights. We do not sell them, and we take no payment.",
  "Confirm the price and the seat with the seller before you pay or transfer points.",
  "What you read here is general information, not advice for your circumstances.",
];

function clausesFor(practices: Practices): Clause[] {
  const { fareSources, hasSeats, alertChannels } = practices;
  return [
    {
      id: "service",
      title: "What this site is",
      body: (
        <p>
          <Operator {...practices} /> “We” means that operator, and using the site means accepting
          these terms. We are not a travel agent, and are independent of the airlines, programmes
          and insurers that we name. A booking is a contract between you and the seller.
        </p>
      ),
    },
    {
      id: "prices",
      title: "Prices and points",
      body: (
        <>
          <p>
            {fareSources.length > 0
              ? `Live fares come from ${listOf(fareSources)}. They do not cover every airline, and can change before you book.`
              : "This site has no live fares. Its cash prices are estimates, or fares recorded earlier."}{" "}
            No figure here is an offer. Each is labelled with its basis, source and date.
          </p>
          <p>
            A points price comes from a table that its programme can change, and does not mean that
            a seat is available. {hasSeats && "A seat that was seen earlier may have gone. "}
            Points transfers cannot be reversed, so confirm the seat first.
          </p>
        </>
      ),
    },
    {
      id: "advice",
      title: "Information, not advice",
      body: (
        <p>
          Verdicts and forecasts are calculations from the figures shown, and can be wrong. We do
          not recommend an insurance policy: read its Product Disclosure Statement. Our{" "}
          <Link href="/travel-advisories">safety levels and entry rules</Link> can lag behind the
          official ones, and having the right documents is up to you.
        </p>
      ),
    },
    {
      id: "alerts",
      title: "Alerts",
      body: (
        <p>
          A check can be late or fail, and a fare can go before you see it, so do not rely on an
          alert alone.{" "}
          {alertChannels.length > 0 &&
            `Have alerts sent by ${listOf(alertChannels, "or")} only to a destination that is yours.`}
        </p>
      ),
    },
    {
      id: "use",
      title: "Accounts and fair use",
      body: (
        <>
          <p>
            Keep your ways of signing in to yourself. Do not get around the site's limits, interfere
            with it or with other people's accounts, or resell what its providers supply.
            {hasSeats &&
              " Reward seats come from seats.aero, for personal, non-commercial use only."}
          </p>
          <p>
            We may suspend an account that breaks these terms. You can delete yours at any time: see
            the <Link href="/privacy#choices">privacy policy</Link>.
          </p>
        </>
      ),
    },
    {
      id: "links",
      title: "Links and other people's work",
      body: (
        <p>
          We may earn a commission from a link that is marked as an affiliate link. It has no effect
          on the verdict or the order of results. We do not control the sites that we link to. Names
          and trade marks belong to their owners, and data is{" "}
          <Link href="/about#sources">credited to its sources</Link>.
        </p>
      ),
    },
    {
      id: "liability",
      title: "If something goes wrong",
      body: (
        <p>
          The site is free and is offered as it is. It may be wrong, unavailable or withdrawn. As
          far as the law allows, we are not liable for loss from relying on it. Nothing here takes
          away your rights under the Australian Consumer Law.
        </p>
      ),
    },
    {
      id: "changes",
      title: "Changes and contact",
      body: (
        <p>
          These terms can change, and the date above shows their last revision. Have a question?{" "}
          <HowToReach {...practices} />
        </p>
      ),
    },
  ];
}

export function TermsOfUse(practices: Practices): ReactNode {
  return <Policy gist={GIST} clauses={clausesFor(practices)} />;
}
