import { WifiOff } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { checkRelease, type Release } from "../../shared/offline/release";
import { usePageDetails } from "../../shared/page/use-page-details";
import { Button, buttonClass } from "../../ui/button";
import { PageMessage } from "../../ui/page-message";
import { PageSkeleton } from "../../ui/page-skeleton";
import { ErrorScreen } from "./error-screen";

const reload = (): void => location.reload();

function NotHeld(): ReactNode {
  usePageDetails({ title: "Offline · Flights", description: "" });
  return (
    <div role="alert">
      <PageMessage
        icon={WifiOff}
        title="This page needs a connection"
        text="We can't reach the server just now. Your points are still on this device."
      >
        <div className="flex flex-wrap justify-center gap-3">
          <Button variant="secondary" size="lg" onClick={reload}>
            Try Again
          </Button>
          <Link href="/rewards/tools" className={buttonClass({ size: "lg" })}>
            Points Calculator
          </Link>
        </div>
      </PageMessage>
    </div>
  );
}

/** Stands in for a page that failed, most often because its script could not be fetched. */
export function PageFailure(): ReactNode {
  const [release, setRelease] = useState<Release>();
  useEffect(() => void checkRelease().then(setRelease), []);
  useEffect(() => {
    // The page is lost already, and its address opens it in the new release.
    if (release === "replaced") reload();
  }, [release]);

  if (release === "current") return <ErrorScreen />;
  return release === "unreachable" ? <NotHeld /> : <PageSkeleton />;
}
