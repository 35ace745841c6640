import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { Pipe } from '../pipe.ts';

export const LOOPBACK = '127.0.0.1';

/** A connection to a peer: a socket, or one of the streams multiplexed over adbd's socket. */
export interface Channel {
  input: Pipe;
  /** Writes in call order, and resolves when the bytes are sent or the peer disconnects. */
  write(data: Uint8Array | string): Promise<void>;
  /** Aborted when the peer disconnects. */
  signal: AbortSignal;
}

/** Handles a channel. The caller closes it afterwards. */
export type Service = (channel: Channel) => Promise<void>;

export interface Listener {
  port: number;
  /** Also drops the open connections. */
  close(): Promise<void>;
}

export function socketChannel(socket: Socket): Channel {
  const input = new Pipe();
  const disconnect = new AbortController();
  const end = (): void => {
    input.end();
    disconnect.abort();
  };
  socket.on('data', (chunk: Buffer) => {
    const drained = input.write(chunk);
    if (!input.full) return;
    socket.pause();
    void drained.then(() => socket.resume());
  });
  socket.on('end', end).on('close', end).on('error', end);
  return {
    input,
    signal: disconnect.signal,
    write: (data) => new Promise((resolve) => socket.write(data, () => resolve())),
  };
}

/** Serves each connection to a loopback port (0 for a free one). A peer that breaks the protocol is dropped. */
export async function listen(port: number, service: Service): Promise<Listener> {
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
    const channel = socketChannel(socket);
    service(channel).then(
      () => {
        channel.input.end();
        socket.end();
      },
      () => socket.destroy(),
    );
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        for (const socket of sockets) socket.destroy();
      }),
  };
}
