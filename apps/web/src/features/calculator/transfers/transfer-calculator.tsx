import { sumTransfer, type TransferQuestion } from "@flights/core/calculator/transfer-sum";
import { formatPoints } from "@flights/core/format/numbers";
import { ACCOUNTS } from "@flights/core/wallet/accounts";
import { parseBalance } from "@flights/core/wallet/parse-account";
import { type TransferRule, transfersFrom, transfersOf } from "@flights/core/wallet/transfers";
import { type ReactNode, useState } from "react";
import { Caution } from "../../../shared/cards/caution";
import { useWallet } from "../../../shared/wallet/wallet-store";
import { SegmentedControl } from "../../../ui/segmented-control";
import { SelectField } from "../../../ui/select-field";
import { TextField } from "../../../ui/text-field";
import { Nothing } from "../analysis/card";
import { TransferAnswer } from "./transfer-answer";

const EXAMPLE_AMOUNT = 100_000;

export function TransferCalculator(): ReactNode {
  const wallet = useWallet();
  const [chosen, setChosen] = useState<Pick<TransferRule, "from" | "to">>({
    from: "AMEX",
    to: "VELOCITY",
  });
  const [known, setKnown] = useState<TransferQuestion["known"]>("have");
  const [typed, setTyped] = useState<string>();

  const sources = [...new Set(transfersOf(wallet).map(({ from }) => from))];
  const source = sources.find((id) => id === chosen.from) ?? sources[0];
  const rules = source ? transfersFrom(source, wallet) : [];
  const rule = rules.find(({ to }) => to === chosen.to) ?? rules[0];
  if (!rule) return null;
  const balance = wallet.accounts[rule.from]?.balance;
  const text = typed ?? formatPoints((known === "have" && balance) || EXAMPLE_AMOUNT);
  const amount = parseBalance(text);

  return (
    <section
      id="transfers"
      aria-labelledby="transfers-title"
      className="grid grid-cols-1 gap-4 rounded-card border bg-card p-4 md:p-6"
    >
      <div>
        <h2 id="transfers-title" className="font-bold text-heading tracking-tight">
          Transfer calculator
        </h2>
        <p className="text-muted">Australian rates, for the transfers that we could confirm.</p>
      </div>
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 lg:grid-cols-2">
        <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
          <SelectField
            label="Transfer from"
            options={sources.map((id) => ({ value: id, label: ACCOUNTS[id].name }))}
            value={rule.from}
            onChange={(from) => setChosen({ ...chosen, from })}
          />
          <SelectField
            label="Transfer to"
            options={rules.map(({ to }) => ({ value: to, label: ACCOUNTS[to].name }))}
            value={rule.to}
            onChange={(to) => setChosen({ ...chosen, to })}
          />
          <SegmentedControl
            label="Start from"
            options={[
              { value: "have", label: "I have" },
              { value: "need", label: "I need" },
            ]}
            value={known}
            onChange={setKnown}
            className="self-start sm:mt-5 md:mt-5.5"
          />
          <TextField
            label={
              known === "have"
                ? `${ACCOUNTS[rule.from].pointsName} to send`
                : `${ACCOUNTS[rule.to].pointsName} needed`
            }
            maxLength={30}
            value={text}
            error={amount.status === "invalid" ? amount.problem : undefined}
            onChange={(event) => setTyped(event.target.value)}
          />
          <Caution className="col-span-full">
            Confirm seats first. A transfer cannot be reversed, and the seat may not wait for it.
          </Caution>
        </div>
        <div aria-live="polite">
          {amount.status === "ok" ? (
            <TransferAnswer
              rule={rule}
              sum={sumTransfer(rule, { known, amount: amount.value }, wallet)}
              balance={balance}
            />
          ) : (
            <Nothing>Enter a number of points to see what the transfer gives.</Nothing>
          )}
        </div>
      </div>
    </section>
  );
}
