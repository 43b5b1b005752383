import type { ReactNode } from "react";
import { SelectField } from "../../ui/select-field";

interface YesNoFieldProps {
  label: string;
  /** What each answer is called. */
  yes: string;
  no: string;
  value: boolean;
  onChange: (value: boolean) => void;
  className?: string;
}

export function YesNoField({ yes, no, value, onChange, ...field }: YesNoFieldProps): ReactNode {
  const options = [
    { value: "yes", label: yes },
    { value: "no", label: no },
  ] as const;
  return (
    <SelectField
      {...field}
      options={options}
      value={value ? "yes" : "no"}
      onChange={(answer) => onChange(answer === "yes")}
    />
  );
}
