import type { LogEntry } from '../framework.ts';
import type { WallClock } from './wall-clock.ts';

export const LOG_BUFFERS: readonly LogEntry['buffer'][] = ['main', 'system', 'crash', 'events'];

/** Characters kept per buffer. Separate limits stop a verbose app from evicting its own crash. */
const BUFFER_SIZE = 2 << 20;
const MAX_MESSAGE = 64 * 1024;
const ENTRY_OVERHEAD = 64;

export interface LogRecord extends LogEntry {
  time: number;
  sequence: number;
}

export class DeviceLog {
  readonly #clock: WallClock;
  readonly #buffers = new Map<string, { records: LogRecord[]; size: number }>();
  readonly #followers = new Set<(record: LogRecord) => void>();
  #sequence = 0;

  constructor(clock: WallClock) {
    this.#clock = clock;
  }

  add(entry: LogEntry): void {
    const message = entry.message.slice(0, MAX_MESSAGE);
    const record = { ...entry, message, time: this.#clock.now(), sequence: this.#sequence++ };
    const buffer = this.#buffers.get(entry.buffer) ?? { records: [], size: 0 };
    this.#buffers.set(entry.buffer, buffer);
    buffer.records.push(record);
    buffer.size += ENTRY_OVERHEAD + message.length;
    while (buffer.size > BUFFER_SIZE) buffer.size -= ENTRY_OVERHEAD + (buffer.records.shift()?.message.length ?? 0);
    for (const follower of this.#followers) follower(record);
  }

  read(buffers: readonly string[]): LogRecord[] {
    return buffers.flatMap((name) => this.#buffers.get(name)?.records ?? []).sort((a, b) => a.sequence - b.sequence);
  }

  clear(buffers: readonly string[]): void {
    for (const name of buffers) this.#buffers.delete(name);
  }

  /** Passes on each new record until the signal is aborted. */
  follow(follower: (record: LogRecord) => void, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#followers.add(follower);
    signal.addEventListener('abort', () => this.#followers.delete(follower), { once: true });
  }
}
