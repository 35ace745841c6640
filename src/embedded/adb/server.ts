import { MODEL, SERIAL } from '../android/properties.ts';
import type { AndroidSystem } from '../android/system.ts';
import { aborted } from '../signals.ts';
import { type Channel, type Listener, listen } from './channel.ts';
import { Forwards } from './forwards.ts';
import { FEATURES, openService } from './services.ts';

/** A client of any other version tries to kill the server. */
const VERSION = 41;
const TRANSPORT_ID = 1;
const HOST_REQUEST = /^host(?:-serial:([^:]*)|-transport-id:(\d+)|-local|-usb)?:(.*)$/s;
const TRANSPORT_REQUEST =
  /^(?:(?:transport|tport:serial):(.*)|transport-id:(\d+)|(?:transport-|tport:)(?:any|local))$/s;
const DEVICE_QUERIES = new Map([
  ['features', FEATURES],
  ['get-state', 'device'],
  ['get-serialno', SERIAL],
  ['get-devpath', 'unknown'],
]);

/** Which device a request is for. With neither field, it is for any. */
interface Target {
  serial?: string;
  transportId?: string;
}

/** An adb server that has one device: this one. */
export async function startAdbServer(system: AndroidSystem, port: number): Promise<Listener> {
  const forwards = new Forwards(system);
  const listener = await listen(port, (channel) => new Client(system, forwards, channel).serve());
  void aborted(system.stopped).then(() => forwards.removeAll());
  return {
    port: listener.port,
    close: async () => {
      await listener.close();
      await forwards.removeAll();
    },
  };
}

class Client {
  readonly #system: AndroidSystem;
  readonly #forwards: Forwards;
  readonly #channel: Channel;
  #attached = false;

  constructor(system: AndroidSystem, forwards: Forwards, channel: Channel) {
    this.#system = system;
    this.#forwards = forwards;
    this.#channel = channel;
  }

  async serve(): Promise<void> {
    const length = (await this.#channel.input.read(4)).toString();
    if (!/^[\da-f]{4}$/i.test(length)) return;
    const request = (await this.#channel.input.read(Number.parseInt(length, 16))).toString();
    const [, serial, transportId, hostRequest] = HOST_REQUEST.exec(request) ?? [];
    if (hostRequest !== undefined) return this.#answerHost(hostRequest, { serial, transportId });
    if (!this.#attached) return this.#fail('device offline (no transport)');
    const service = await openService(this.#system, request);
    if (!service) return this.#fail('closed');
    await this.#channel.write('OKAY');
    await service(this.#channel);
  }

  async #answerHost(request: string, target: Target): Promise<void> {
    if (request === 'version') return this.#answer(hex(VERSION));
    if (request === 'host-features') return this.#answer(FEATURES);
    if (request === 'list-forward') return this.#answer(this.#forwards.list());
    if (/^devices(-l)?$/.test(request)) return this.#answer(this.#devices(request));
    if (/^track-devices(-l)?$/.test(request)) return this.#trackDevices(request);
    const transport = TRANSPORT_REQUEST.exec(request);
    const notFoundReason = this.#notFoundReason(
      transport ? { serial: transport[1], transportId: transport[2] } : target,
    );
    if (notFoundReason) return this.#fail(notFoundReason);
    return transport ? this.#attach(request) : this.#answerAboutDevice(request);
  }

  async #answerAboutDevice(request: string): Promise<void> {
    const value = DEVICE_QUERIES.get(request);
    if (value) return this.#answer(value);
    if (/^wait-for-(any|local)-device$/.test(request)) return this.#channel.write('OKAYOKAY');
    if (!/^(forward:|killforward[:-])/.test(request)) return this.#fail('unknown host service');
    try {
      const port = await this.#forwards.change(request);
      return await this.#channel.write(`OKAYOKAY${port === undefined ? '' : lengthPrefixed(String(port))}`);
    } catch (error) {
      return this.#fail(error instanceof Error ? error.message : String(error));
    }
  }

  async #attach(request: string): Promise<void> {
    this.#attached = true;
    const id = request.startsWith('tport:') ? [TRANSPORT_ID, 0, 0, 0, 0, 0, 0, 0] : [];
    await this.#channel.write(Buffer.concat([Buffer.from('OKAY'), Buffer.from(id)]));
    return this.serve();
  }

  async #trackDevices(request: string): Promise<void> {
    const { stopped } = this.#system;
    const { signal } = this.#channel;
    stopped.addEventListener('abort', () => void this.#channel.write(lengthPrefixed('')), { signal });
    await this.#answer(this.#devices(request));
    await aborted(signal);
  }

  #devices(request: string): string {
    if (this.#system.stopped.aborted) return '';
    if (!request.endsWith('-l')) return `${SERIAL}\tdevice\n`;
    const name = MODEL.replace(/\W/g, '_');
    return `${SERIAL.padEnd(22)} device product:${name} model:${name} device:${name} transport_id:${TRANSPORT_ID}\n`;
  }

  #notFoundReason({ serial, transportId }: Target): string | undefined {
    const gone = this.#system.stopped.aborted;
    if (serial !== undefined) return gone || serial !== SERIAL ? `device '${serial}' not found` : undefined;
    if (transportId && Number(transportId) !== TRANSPORT_ID) return `no device with transport id '${transportId}'`;
    return gone ? 'no devices/emulators found' : undefined;
  }

  #answer(text: string): Promise<void> {
    return this.#channel.write(`OKAY${lengthPrefixed(text)}`);
  }

  #fail(reason: string): Promise<void> {
    return this.#channel.write(`FAIL${lengthPrefixed(reason.slice(0, 1000))}`);
  }
}

function lengthPrefixed(text: string): string {
  return hex(Buffer.byteLength(text)) + text;
}

function hex(value: number): string {
  return value.toString(16).padStart(4, '0');
}
