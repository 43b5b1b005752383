import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  problem: { icon: CircleAlert, role: "alert", look: "bg-poor/8 text-poor" },
  done: { icon: CircleCheck, role: "status", look: "bg-good/8 text-good" },
  caution: {
    icon: TriangleAlert,
    role: undefined,
    look: "bg-caution/10 text-ink [&>svg]:text-caution",
  },
  info: { icon: Info, role: undefined, look: "bg-selected text-ink [&>svg]:text-primary" },
};

/** A sentence about a form as a whole. */
export function Notice({
  tone,
  children,
}: {
  tone: keyof typeof TONES;
  children: ReactNode;
}): ReactNode {
  const { icon: Icon, role, look } = TONES[tone];
  return (
    <div role={role} className={clsx("wrap-anywhere flex gap-2.5 rounded-field px-3 py-2.5", look)}>
      <Icon size={16} className="mt-0.5 shrink-0" />
      <p>{children}</p>
    </div>
  );
}
