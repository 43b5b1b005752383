import { useMutation } from "@tanstack/react-query";
import { describeFailure, type Failure } from "../../../shared/api/describe-failure";
import { type ApiClient, trpc } from "../../../shared/api/trpc";

type Action = (alerts: ApiClient["alerts"]) => Promise<unknown>;

export interface AlertActions {
  /** Runs one action at a time, and reloads the alerts before it counts as done. */
  run: (name: string, action: Action) => void;
  running: string | undefined;
  failure: Failure | undefined;
}

export function useAlertActions(): AlertActions {
  const api = trpc.useUtils();
  const { mutate, isPending, variables, error } = useMutation({
    mutationFn: ({ action }: { name: string; action: Action }) => action(api.client.alerts),
    onSuccess: () => api.alerts.invalidate(),
  });
  return {
    run(name, action): void {
      if (!isPending) mutate({ name, action });
    },
    running: isPending ? variables.name : undefined,
    failure: error ? describeFailure(error) : undefined,
  };
}
