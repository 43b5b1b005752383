import { lstatSync, mkdirSync, mkdtempSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The shortest limit among Linux, macOS and the BSDs. */
const MAX_SOCKET_PATH_BYTES = 103;

type SocketName = "database" | "control";

export const socketFolder = (dataDir: string): string => resolve(dataDir, "run");

/** Where the process that holds `dataDir` keeps one of its sockets. */
export function socketPath(dataDir: string, name: SocketName): string {
  const folder = socketFolder(dataDir);
  const isLink = lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink();
  return join(isLink ? readlinkSync(folder) : folder, `${name}.sock`);
}

/**
 * Makes an empty, owner-only folder for sockets; hold the lock first. Where the data folder's path
 * is too long for a socket, or its volume refuses them, it is a link to a temporary folder.
 */
export function createSocketFolder(dataDir: string): Disposable {
  const folder = socketFolder(dataDir);
  remove(folder);
  mkdirSync(folder, { mode: 0o700 });
  if (canListen(socketPath(dataDir, "database"))) return { [Symbol.dispose]: () => remove(folder) };

  remove(folder);
  const elsewhere = mkdtempSync(join(tmpdir(), "flights-"));
  symlinkSync(elsewhere, folder);
  return { [Symbol.dispose]: () => [folder, elsewhere].forEach(remove) };
}

function canListen(path: string): boolean {
  if (Buffer.byteLength(path) > MAX_SOCKET_PATH_BYTES) return false;
  try {
    Bun.listen({ unix: path, socket: { data: () => {} } }).stop();
    remove(path);
    return true;
  } catch {
    return false;
  }
}

function remove(path: string): void {
  rmSync(path, { recursive: true, force: true });
}
