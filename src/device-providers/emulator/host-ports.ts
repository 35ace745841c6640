import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Environment } from '../../common/host.ts';
import type { DeviceSettings } from '../../settings/device.ts';

/**
 * The app's 10.0.2.2 is the container's loopback, not this machine's. The entry point relays each port from there to a
 * Unix socket in a mounted folder, and this relays it on. So a backend bound to loopback is reached, and no port opens.
 */
export interface PortRelay {
  folder: string;
  ports: number[];
  close(): Promise<void>;
}

/** The host ports, and the port of a proxy on this machine. */
export function portsToRelay({ hostPorts, proxy }: DeviceSettings): number[] {
  const local = /(?:^|[/@])(?:localhost|127\.0\.0\.1):(\d+)\/?$/.exec(proxy ?? '');
  return [...new Set([...hostPorts, ...(local ? [Number(local[1])] : [])])];
}

export async function relayPorts(ports: number[], env: Environment): Promise<PortRelay> {
  const folder = await mkdtemp(join(env.TMPDIR || tmpdir(), 'dothen-'));
  const sockets = new Set<Socket>();
  const servers: Server[] = [];
  const close = async (): Promise<void> => {
    for (const server of servers) server.close();
    for (const socket of sockets) socket.destroy();
    await rm(folder, { recursive: true, force: true });
  };
  const forward = (from: Socket, to: Socket): void => {
    sockets.add(from);
    from.on('error', () => to.destroy()).on('close', () => sockets.delete(from));
    from.pipe(to);
  };
  try {
    for (const port of ports) {
      const server = createServer({ allowHalfOpen: true }, (app) => {
        const backend = connect({ host: 'localhost', port, allowHalfOpen: true, autoSelectFamily: true });
        forward(app, backend);
        forward(backend, app);
      });
      servers.push(server);
      await once(server.listen(join(folder, String(port))), 'listening');
    }
  } catch (error) {
    await close();
    throw error;
  }
  return { folder, ports, close };
}
