import { type ReactNode, useId } from "react";

interface SwitchProps {
  label: string;
  checked: boolean;
  onCheckedChange: (checked: boolean) => void;
  /** A few quiet words after the label, shown where there is room. */
  hint?: string;
}

export function Switch({ label, checked, onCheckedChange, hint }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <div className="inline-flex min-h-11 items-center md:min-h-8">
      <button
        id={id}
        type="button"
        role="switch"
        aria-checked={checked}
        aria-describedby={hint && `${id}-hint`}
        onClick={() => onCheckedChange(!checked)}
        className="group touch-area h-[18px] w-8 shrink-0 rounded-full bg-field transition-colors aria-checked:bg-primary"
      >
        <span className="block size-3.5 translate-x-0.5 rounded-full bg-white transition-transform group-aria-checked:translate-x-4 group-aria-checked:bg-on-primary" />
      </button>
      <label
        htmlFor={id}
        className="flex cursor-pointer items-center self-stretch whitespace-nowrap pl-2"
      >
        {label}
      </label>
      {hint && (
        <span id={`${id}-hint`} className="pl-2 text-detail text-muted">
          {hint}
        </span>
      )}
    </div>
  );
}
