import { MODEL } from '../android/properties.ts';
import type { AndroidSystem } from '../android/system.ts';
import { Pipe, toBuffer, uint32s } from '../pipe.ts';
import { aborted } from '../signals.ts';
import { type Channel, type Listener, listen } from './channel.ts';
import { FEATURES, openService } from './services.ts';

/** From this version on, packets need no checksum. */
const VERSION = 0x01000001;
const MAX_PAYLOAD = 1 << 20;
const BANNER = `device::ro.product.name=${MODEL};ro.product.model=${MODEL};ro.product.device=${MODEL};features=${FEATURES}`;

interface Packet {
  command: string;
  arg0: number;
  arg1: number;
  payload: Buffer;
}

interface Stream {
  input: Pipe;
  disconnect: AbortController;
  /** Unblocks the next write. */
  acknowledge?: () => void;
}

/** The device's own daemon, to which a real adb server connects. It goes away when the device does. */
export async function startAdbd(system: AndroidSystem, port: number): Promise<Listener> {
  const listener = await listen(port, (channel) => new Transport(system, channel).serve());
  void aborted(system.stopped).then(() => listener.close());
  return listener;
}

/** One adb server's connection, which carries all of its streams. */
class Transport {
  readonly #system: AndroidSystem;
  readonly #wire: Channel;
  readonly #streams = new Map<number, Stream>();
  #lastId = 0;
  #maxPayload = MAX_PAYLOAD;

  constructor(system: AndroidSystem, wire: Channel) {
    this.#system = system;
    this.#wire = wire;
  }

  async serve(): Promise<void> {
    try {
      for (;;) this.#handle(await readPacket(this.#wire.input));
    } finally {
      for (const id of this.#streams.keys()) this.#drop(id);
    }
  }

  #handle({ command, arg0, arg1, payload }: Packet): void {
    if (command === 'CNXN') {
      this.#maxPayload = Math.max(4096, Math.min(arg1, MAX_PAYLOAD));
      this.#send('CNXN', VERSION, MAX_PAYLOAD, Buffer.from(BANNER));
    } else if (command === 'OPEN') {
      void this.#open(arg0, payload.toString().replace(/\0$/, ''));
    } else if (command === 'OKAY') {
      this.#streams.get(arg1)?.acknowledge?.();
    } else if (command === 'WRTE') {
      const drained = this.#streams.get(arg1)?.input.write(payload);
      void drained?.then(() => this.#streams.has(arg1) && this.#send('OKAY', arg1, arg0));
    } else if (command === 'CLSE') {
      this.#drop(arg1);
    }
  }

  async #open(hostId: number, name: string): Promise<void> {
    const service = await openService(this.#system, name);
    if (!service) return this.#send('CLSE', 0, hostId);
    const id = ++this.#lastId;
    const stream: Stream = { input: new Pipe(), disconnect: new AbortController() };
    this.#streams.set(id, stream);
    this.#send('OKAY', id, hostId);
    if (this.#wire.signal.aborted) this.#drop(id);
    let written = Promise.resolve();
    const write: Channel['write'] = (data) => {
      written = written.then(() => this.#write(id, hostId, toBuffer(data)));
      return written;
    };
    // The protocol can report a failed service only by closing its stream.
    await service({ input: stream.input, signal: stream.disconnect.signal, write }).catch(() => {});
    await written;
    this.#send('CLSE', id, hostId);
    this.#drop(id);
  }

  async #write(id: number, hostId: number, bytes: Buffer): Promise<void> {
    for (let start = 0; start < bytes.length; start += this.#maxPayload) {
      const stream = this.#streams.get(id);
      if (!stream) return;
      this.#send('WRTE', id, hostId, bytes.subarray(start, start + this.#maxPayload));
      await new Promise<void>((resolve) => {
        stream.acknowledge = resolve;
      });
    }
  }

  #drop(id: number): void {
    const stream = this.#streams.get(id);
    this.#streams.delete(id);
    stream?.input.end();
    stream?.disconnect.abort();
    stream?.acknowledge?.();
  }

  #send(command: string, arg0: number, arg1: number, payload: Buffer = Buffer.alloc(0)): void {
    const code = Buffer.from(command).readUInt32LE();
    void this.#wire.write(uint32s(code, arg0, arg1, payload.length, 0, ~code));
    if (payload.length > 0) void this.#wire.write(payload);
  }
}

async function readPacket(input: Pipe): Promise<Packet> {
  const header = await input.read(24);
  const length = header.readUInt32LE(12);
  if (header.readInt32LE(0) !== ~header.readInt32LE(20) || length > MAX_PAYLOAD) throw new Error('Not an adb packet');
  return {
    command: header.toString('latin1', 0, 4),
    arg0: header.readUInt32LE(4),
    arg1: header.readUInt32LE(8),
    payload: await input.read(length),
  };
}
