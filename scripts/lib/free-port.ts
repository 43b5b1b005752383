/** For a server whose port must be known before it starts. Any other should ask for port 0. */
export function freePort(): string {
  using probe = Bun.listen({ hostname: "127.0.0.1", port: 0, socket: { data(): void {} } });
  return String(probe.port);
}
