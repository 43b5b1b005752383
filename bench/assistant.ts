import { CHAT_PATH } from "@flights/core/assistant/limits";
import { median } from "@flights/core/oracle/statistics";
import { startFakeOpenAi } from "@flights/testkit/fake-openai";
import { launch, temporaryFolder } from "../e2e/flights-process";
import { newVisitor, type Visitor } from "../e2e/visitor";
import { type Measurement, p95 } from "./measurement";

const OPEN_STREAMS = 50;
const WARM_UPS = 20;
const PROBES = 100;
/** 20 words a second, for longer than the probes take. */
const LONG_ANSWER = { text: "word ".repeat(2000), wordMs: 50 };
const FIRST_WORD = "Gday";

/** Reads the answer to its end, so that one probe never overlaps the next. */
async function msToFirstWord(request: () => Promise<Response>): Promise<number> {
  const started = performance.now();
  let ms: number | undefined;
  let text = "";
  for await (const piece of (await request()).body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += piece;
    if (text.includes(FIRST_WORD)) ms ??= performance.now() - started;
  }
  if (ms === undefined) throw new Error(`No answer: ${text}`);
  return ms;
}

/** How much later the first word comes through us than straight from the model, under load. */
export async function measureAssistant(command: string[]): Promise<Measurement> {
  using folder = temporaryFolder();
  await using parts = new AsyncDisposableStack();
  const model = startFakeOpenAi({ reply: () => ({ text: FIRST_WORD }) });
  parts.defer(model.stop);
  const env = { PORT: "0", RATE_LIMIT: "false", OPENAI_BASE_URL: model.url };
  const origin = await parts.use(launch(command, { cwd: folder.path, env })).ready();
  const { signal } = parts.adopt(new AbortController(), (controller) => controller.abort());
  const visitorTo = (url: string): Visitor =>
    newVisitor(
      () => url,
      () => ({ signal }),
    );
  const [traveller, modelClient] = [visitorTo(origin), visitorTo(model.url)];
  await traveller.mutate("auth.signUp", {
    email: "bench@example.com",
    password: crypto.randomUUID(),
  });
  const ours = (): Promise<Response> =>
    traveller.send(CHAT_PATH, { messages: [{ role: "user", content: "Hello" }] });
  const direct = (): Promise<Response> =>
    modelClient.send("/chat/completions", model.requests.at(-1));

  for (let count = 0; count < WARM_UPS; count++) await msToFirstWord(ours);

  model.script(...Array.from({ length: OPEN_STREAMS }, () => LONG_ANSWER));
  let open = 0;
  for (; open < OPEN_STREAMS; open++) {
    const close = (): void => void open--;
    (await ours()).text().then(close, close);
    while (model.requests.length <= open) await Bun.sleep(1);
  }

  const added: number[] = [];
  while (added.length < PROBES) {
    added.push((await msToFirstWord(ours)) - (await msToFirstWord(direct)));
  }
  if (open < OPEN_STREAMS) throw new Error(`Only ${open} streams stayed open`);
  return {
    name: "Time added to the first token",
    value: median(added),
    unit: "ms",
    target: { atMost: 50 },
    detail: `median of ${PROBES} with ${open} streams open; 95th percentile ${p95(added).toFixed(1)} ms`,
  };
}
