import { once } from 'node:events';
import { Agent, createServer as createHttpServer, type IncomingMessage, request } from 'node:http';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { buffer, text } from 'node:stream/consumers';
import { decodeShellReply } from '../../src/device/adb/shell-protocol.ts';

const SHELL = 'shell,v2,raw:';
const TOUCH = /^input (tap|swipe)|^POST .*\/actions /;

/** Gives the reply's text. Undefined cuts the connection instead. `forward` passes on this body or command, or another. */
export type Fault = (forward: (changed?: string) => Promise<string>, sent: string) => Promise<string | undefined>;

async function readBytes(socket: Socket, length: number): Promise<Buffer> {
  for (;;) {
    const bytes: Buffer | null = socket.read(length);
    if (bytes?.length === length) return bytes;
    if (bytes || socket.destroyed || socket.readableEnded) throw new Error('hung up');
    await once(socket, 'readable');
  }
}

async function readService(socket: Socket): Promise<string> {
  return String(await readBytes(socket, Number.parseInt(String(await readBytes(socket, 4)), 16)));
}

function framed(words: string): string {
  return Buffer.byteLength(words).toString(16).padStart(4, '0') + words;
}

function shellReply(stdout: string): Buffer {
  const header = Buffer.from([1, 0, 0, 0, 0]);
  header.writeUInt32LE(Buffer.byteLength(stdout), 1);
  return Buffer.concat([Buffer.from('OKAY'), header, Buffer.from(stdout), Buffer.from([3, 1, 0, 0, 0, 0])]);
}

/** Stands between the engine and an adb server on loopback, to watch their requests and to spoil chosen ones. */
export class AdbProxy {
  /** Each shell command, and each request to the UiAutomator2 server as `METHOD PATH BODY`. */
  readonly requests: string[] = [];
  readonly #upstreamPort: number;
  readonly #sockets = new Set<Socket>();
  readonly #faults: { pattern: RegExp; fault: Fault; left: number }[] = [];
  readonly #server = createServer({ noDelay: true }, (client) => {
    this.#serve(this.#track(client)).catch(() => client.destroy());
  });

  private constructor(upstreamPort: number) {
    this.#upstreamPort = upstreamPort;
  }

  static async start(upstreamPort: number): Promise<AdbProxy> {
    const proxy = new AdbProxy(upstreamPort);
    await once(proxy.#server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  /** For `--adb`. */
  get address(): string {
    return `127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  get touches(): string[] {
    return this.matching(TOUCH);
  }

  matching(pattern: RegExp): string[] {
    return this.requests.filter((line) => pattern.test(line));
  }

  /** Hands the next `times` matching requests to `fault`. */
  on(pattern: RegExp, fault: Fault, times = 1): void {
    this.#faults.push({ pattern, fault, left: times });
  }

  /** To the engine, the device is gone. */
  close(): void {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  #track(socket: Socket): Socket {
    this.#sockets.add(socket);
    return socket.on('error', () => {}).on('close', () => this.#sockets.delete(socket));
  }

  #faultFor(line: string): Fault | undefined {
    this.requests.push(line);
    const entry = this.#faults.find(({ pattern, left }) => left > 0 && pattern.test(line));
    if (entry) entry.left -= 1;
    return entry?.fault;
  }

  async #serve(client: Socket): Promise<void> {
    const device = this.#track(connect({ port: this.#upstreamPort, host: '127.0.0.1', noDelay: true }));
    client.on('close', () => device.destroy());
    const relay = async (service: string): Promise<boolean> => {
      device.write(framed(service));
      const status = await readBytes(device, 4);
      client.write(status);
      return String(status) === 'OKAY';
    };
    const first = await readService(client);
    if ((await relay(first)) && first.startsWith('host:transport')) {
      const service = await readService(client);
      const command = service.slice(SHELL.length);
      const fault = service.startsWith(SHELL) ? this.#faultFor(command) : undefined;
      if (fault) return this.#spoilShell(client, device, command, fault);
      if ((await relay(service)) && service.startsWith('tcp:')) return this.#relayHttp(client, device);
    }
    client.pipe(device).pipe(client);
  }

  async #spoilShell(client: Socket, device: Socket, command: string, fault: Fault): Promise<void> {
    const reply = await fault(async (changed = command) => {
      device.write(framed(SHELL + changed));
      return decodeShellReply((await buffer(device)).subarray(4)).stdout;
    }, command);
    if (reply === undefined) client.destroy();
    else client.end(shellReply(reply));
  }

  #relayHttp(client: Socket, device: Socket): void {
    const agent = Object.assign(new Agent({ keepAlive: true }), { createConnection: () => device });
    const answer = async (asked: IncomingMessage): Promise<{ status: number; body?: string }> => {
      const { method, url: path } = asked;
      const sent = await text(asked);
      let status = 200;
      const forward = async (body = sent): Promise<string> => {
        const [response] = await once(request({ agent, method, path }).end(body), 'response');
        status = response.statusCode;
        return text(response);
      };
      const fault = this.#faultFor(`${method} ${path} ${sent}`);
      const body = await (fault ? fault(forward, sent) : forward());
      return { status, body };
    };
    device.on('close', () => client.end());
    createHttpServer({ keepAliveTimeout: 60_000 }, (asked, response) => {
      answer(asked).then(
        ({ status, body }) => (body === undefined ? client.destroy() : response.writeHead(status).end(body)),
        () => client.destroy(),
      );
    }).emit('connection', client);
  }
}
