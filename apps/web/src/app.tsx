import type { PlainDate } from "@flights/core/time/plain-date";
import { type QueryClient, QueryClientProvider } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { AssistantButton } from "./features/assistant/assistant-button";
import { FeedbackButton } from "./features/feedback/feedback-button";
import { ErrorScreen } from "./features/shell/error-screen";
import { Layout } from "./features/shell/layout";
import { PAGES } from "./routes/pages";
import { type ApiClient, trpc } from "./shared/api/trpc";
import { RenderedOn } from "./shared/time/today";
import { ErrorBoundary } from "./ui/error-boundary";

interface AppProps {
  api: ApiClient;
  queryClient: QueryClient;
  renderedOn: PlainDate;
}

export function App({ api, queryClient, renderedOn }: AppProps): ReactNode {
  return (
    <trpc.Provider client={api} queryClient={queryClient}>
      <QueryClientProvider client={queryClient}>
        <RenderedOn value={renderedOn}>
          <ErrorBoundary fallback={<ErrorScreen />}>
            <Layout assistant={<AssistantButton />} feedback={<FeedbackButton />}>
              <Switch>
                {PAGES.map(({ path, component }) => (
                  <Route key={String(path)} path={path} component={component} />
                ))}
              </Switch>
            </Layout>
          </ErrorBoundary>
        </RenderedOn>
      </QueryClientProvider>
    </trpc.Provider>
  );
}
