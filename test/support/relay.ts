import { connect, createServer, type NetConnectOpts, type Server } from 'node:net';
import { pipeline } from 'node:stream';

/** A server that hands each connection on to `target`. */
export function relay(target: NetConnectOpts): Server {
  return createServer((socket) => pipeline(socket, connect(target), socket, () => {}));
}
