import { type ReactNode, useState } from "react";
import { describeFailure, type Failure } from "../../shared/api/describe-failure";
import { type ApiClient, trpc } from "../../shared/api/trpc";
import { useRecentAuth } from "../../shared/session/use-recent-auth";

export interface AdminAction {
  /** Calls `onDone` only if the server did it. */
  run: <Result>(
    call: (admin: ApiClient["admin"]) => Promise<Result>,
    onDone: (result: Result) => void,
  ) => Promise<void>;
  /** Shows a problem that needs no call to find. */
  refuse: (message: string) => void;
  isBusy: boolean;
  problem?: Failure;
  /** Asks the admin to prove who they are, when the server wants that. Render it once. */
  dialog: ReactNode;
}

export function useAdminAction(): AdminAction {
  const api = trpc.useUtils();
  const recent = useRecentAuth();
  const [isBusy, setIsBusy] = useState(false);
  const [problem, setProblem] = useState<Failure>();

  const run: AdminAction["run"] = async (call, onDone) => {
    if (isBusy) return;
    setIsBusy(true);
    setProblem(undefined);
    try {
      // Wrapped, so that an answer of nothing differs from backing out.
      const done = await recent.run(async () => ({ result: await call(api.client.admin) }));
      if (done) onDone(done.result);
    } catch (error) {
      setProblem(describeFailure(error));
    }
    setIsBusy(false);
    // Admins can change their own account too, and a refusal may mean that someone else has.
    // What they publish shows on other pages, so every answer is taken to be out of date.
    await api.invalidate();
  };

  const refuse = (message: string): void => setProblem({ message });
  return { run, refuse, isBusy, problem, dialog: recent.dialog };
}
