import { decideVerdict, type Verdict } from "@flights/core/verdict/verdict";
import { replaceEqualDeep } from "@tanstack/react-query";
import { useMemo, useRef } from "react";

/** The value from the last render, for as long as the new one equals it. */
export function useSameValue<Value>(value: Value): Value {
  const last = useRef(value);
  last.current = replaceEqualDeep(last.current, value);
  return last.current;
}

/**
 * The verdict, with its household plans. The question is rebuilt on every render, so it is compared
 * by value: opening a panel or sorting the list must not run the planner again.
 */
export function useVerdict(question: Parameters<typeof decideVerdict>[0]): Verdict {
  const settled = useSameValue(question);
  return useMemo(() => decideVerdict(settled), [settled]);
}
