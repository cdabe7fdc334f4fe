import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';

/**
 * Keeps a folder to one process on this machine, and returns a function that lets go of it. The lock is a local
 * socket named after the folder. Unlike a lock file, it ends with the process, however that ends.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const hash = createHash('sha256')
    .update(await realpath(folder))
    .digest('hex');
  const address = socketAddress(`gringo-${hash.slice(0, 32)}`);
  let lock = await listenUnlessTaken(address);
  // Where a socket is a file, a killed process leaves it behind, and nobody answers on it.
  if (!lock && address.startsWith('/') && !(await isAnswered(address))) {
    await rm(address, { force: true });
    lock = await listenUnlessTaken(address);
  }
  if (!lock)
    throw new Error('Another server is using it. Give each its own DATA_DIR, or let them share a REDIS_URL.');
  return () => lock.close();
}

function socketAddress(name: string): string {
  if (process.platform === 'linux') return `\0${name}`;
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `/tmp/${name}.sock`;
}

async function listenUnlessTaken(address: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy())
    .listen(address)
    .unref();
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return undefined;
    throw error;
  }
}

function isAnswered(address: string): Promise<boolean> {
  const socket = connect(address);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
