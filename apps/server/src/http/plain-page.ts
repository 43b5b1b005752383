/** A page that needs no rendering, scripts or files. Both texts are ours, never a visitor's. */
export function plainPage(
  title: string,
  advice = "We couldn't show this page. Please try again.",
): string {
  return `<!doctype html>
<html lang="en-AU">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title} · Flights</title>
<main style="font-family: system-ui, sans-serif; max-width: 32rem; margin: 20vh auto; padding: 1rem">
<h1>${title}</h1>
<p>${advice}</p>
<p><a href="/">Go to the home page</a></p>
</main>
</html>`;
}
