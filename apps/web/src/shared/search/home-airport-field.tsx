import { type ReactNode, useRef } from "react";
import { Button } from "../../ui/button";
import { PlaceField } from "./place-field";

interface HomeAirportFieldProps {
  /** Blank for none. */
  code: string;
  onChange: (code: string) => void;
}

export function HomeAirportField({ code, onChange }: HomeAirportFieldProps): ReactNode {
  const row = useRef<HTMLDivElement>(null);

  function clear(): void {
    row.current?.querySelector<HTMLElement>("[aria-haspopup]")?.focus();
    onChange("");
  }

  return (
    <div ref={row} className="flex min-w-0 flex-1 items-center gap-4">
      <PlaceField
        label="Home airport"
        placeholder="Optional"
        code={code}
        onChange={onChange}
        className="flex-1 field-box"
      />
      {code && (
        <Button variant="link" aria-label="Clear home airport" onClick={clear}>
          Clear
        </Button>
      )}
    </div>
  );
}
