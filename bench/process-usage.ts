/** Linux reports processor time in hundredths of a second. */
const TICK_MS = 10;
const MEMORY_FIELDS = { now: "VmRSS", peak: "VmHWM" };

/** The processor time that a process has used, which a busy machine changes less than the clock's. */
export async function processorMs(pid: number): Promise<number> {
  const stat = await Bun.file(`/proc/${pid}/stat`).text();
  const [user, system] = stat.slice(stat.lastIndexOf(")")).split(" ").slice(12);
  return (Number(user) + Number(system)) * TICK_MS;
}

/** A process's resident memory. */
export async function megabytesOf(pid: number, when: keyof typeof MEMORY_FIELDS): Promise<number> {
  const status = await Bun.file(`/proc/${pid}/status`).text();
  const kilobytes = new RegExp(`${MEMORY_FIELDS[when]}:\\s+(\\d+) kB`).exec(status)?.[1];
  return (Number(kilobytes) * 1024) / 1e6;
}
