import { Clock, Coins, type LucideIcon, Plane, ShieldCheck, Tag, TreePalm } from "lucide-react";
import type { ReactNode } from "react";
import { useSession } from "../../shared/session/use-session";
import { Notice } from "../../ui/notice";

const PROMPTS: [LucideIcon, string][] = [
  [Plane, "Find cheap flights from Sydney to Tokyo"],
  [Coins, "How do I use my Qantas points?"],
  [TreePalm, "Plan a 5-day trip to Bali"],
  [Clock, "What can I do on a 6-hour layover in Singapore?"],
  [ShieldCheck, "Is it safe to travel to Japan?"],
  [Tag, "What are the best flight deals right now?"],
];

interface QuickPromptsProps {
  hasNoModel: boolean;
  onChoose: (prompt: string) => void;
}

export function QuickPrompts({ hasNoModel, onChoose }: QuickPromptsProps): ReactNode {
  const isGuest = useSession().status === "guest";
  return (
    <div className="grid min-h-0 flex-1 content-center-safe gap-4 overflow-y-auto p-4 md:gap-5 md:p-8">
      <div>
        <h3 className="font-bold text-price tracking-tight">Where are you thinking of going?</h3>
        <p className="mt-1 text-muted">
          Ask about fares, points, dates or visas. Price cards come from this site's own data, with
          their source and date.
          {isGuest && " You'll be asked to sign in first, and we'll keep your question."}
        </p>
      </div>
      <ul aria-label="Quick prompts" className="grid gap-2 md:grid-cols-2 md:gap-3">
        {PROMPTS.map(([Icon, prompt]) => (
          <li key={prompt}>
            <button
              type="button"
              onClick={() => onChoose(prompt)}
              className="flex size-full items-center gap-3 rounded-card border bg-card p-2 text-left font-medium transition-colors hover:border-primary md:p-3"
            >
              <span className="icon-tile">
                <Icon size={18} />
              </span>
              {prompt}
            </button>
          </li>
        ))}
      </ul>
      {hasNoModel && (
        <Notice tone="info">
          No AI model is set up here. The assistant still recognises places, dates, travellers and
          cabins, and answers from searches and guides.
        </Notice>
      )}
    </div>
  );
}
