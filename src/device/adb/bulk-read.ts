import { once } from 'node:events';
import { connect } from 'node:net';
import type { Endpoint } from './adb-server.ts';

const STATUS_BYTES = 4;
const ACCEPTED = 'OKAYOKAY';
const SPARE_BYTES = 65_536;

export function adbRequest(service: string): Buffer {
  return Buffer.from(Buffer.byteLength(service).toString(16).padStart(4, '0') + service);
}

/**
 * Reads a service's reply directly into `target`, or a larger buffer if needed. adbkit allocates a buffer per chunk,
 * which takes six times the CPU for a screenshot.
 */
export async function readInto(
  target: Buffer,
  { host, port, serial }: Endpoint,
  service: string,
  signal: AbortSignal,
): Promise<Buffer> {
  let store = target;
  let filled = 0;
  const buffer = (): Buffer => {
    if (filled === store.length) store = Buffer.concat([store], 2 * filled + SPARE_BYTES);
    return store.subarray(filled);
  };
  const callback = (count: number): boolean => {
    filled += count;
    if (filled === STATUS_BYTES && store.toString('latin1', 0, filled) === 'OKAY') socket.write(adbRequest(service));
    return true;
  };
  const socket = connect({ host, port, signal, noDelay: true, onread: { buffer, callback } });
  socket.write(adbRequest(`host:transport:${serial}`));
  await once(socket, 'close');
  const head = store.toString('utf8', 0, Math.min(filled, 200));
  if (!head.startsWith(ACCEPTED)) throw new Error(head.replace(/^(OKAY)?FAIL.{4}/, '') || 'closed');
  return store.subarray(ACCEPTED.length, filled);
}
