import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { onTestFinished } from 'vitest';
import { cachePath, shippedPath } from '../../src/common/locations.ts';
import { type Started, start } from './docker-engine.ts';
import { type LoopbackGitHub, pullRequestEvent, REPOSITORY, TOKEN } from './github-server.ts';
import { Project } from './project.ts';
import { relay } from './relay.ts';

/** What the repository must hold for `uses: ./` to work. */
const ACTION_FILES = ['action.yml', 'package.json', 'dist', 'docker', 'embedded', 'schema', 'templates'];

export interface ActOptions {
  github: LoopbackGitHub;
  /** The repository. A plain `actions/checkout` step copies it, and the bundled Action is put at its root. */
  project: Project;
  /** The workflow's YAML. */
  workflow: string;
  /** By default, pull request 7. */
  event?: { name: string; payload: unknown };
  /** For act and every step. */
  env?: Record<string, string | undefined>;
  /** Other loopback ports of the test's that the jobs may reach. */
  ports?: number[];
  /** Enters a network namespace that exists already, in place of a new one. */
  enter?: string[];
  /** More arguments for act. */
  args?: string[];
}

function prepareRepository({ project, workflow }: ActOptions): void {
  for (const name of ACTION_FILES.filter((each) => existsSync(shippedPath(each)))) {
    cpSync(shippedPath(name), project.path(name), { recursive: true });
  }
  project.write({ '.github/workflows/test.yml': workflow });
  if (existsSync(project.path('.git'))) return;
  const git = (...args: string[]): unknown => execFileSync('git', args, { cwd: project.root });
  git('init', '--quiet', '--initial-branch=main');
  git('remote', 'add', 'origin', `https://github.com/${REPOSITORY}.git`);
  git(
    '-c',
    'user.name=Tester',
    '-c',
    'user.email=tester@example.com',
    'commit',
    '--quiet',
    '--allow-empty',
    '-m',
    'Start',
  );
}

async function shareLoopback(ports: readonly number[], home: Project): Promise<string> {
  mkdirSync(home.path('ports'));
  for (const port of ports) {
    const server = relay({ host: '127.0.0.1', port }).listen(home.path('ports', String(port)));
    onTestFinished(() => void server.close());
    await once(server, 'listening');
  }
  return home.path('ports');
}

/** Starts a workflow under act, on this machine and with no network: act looks for one whatever its flags say. */
export async function startAct(options: ActOptions): Promise<Started> {
  const { github, project, event = { name: 'pull_request', payload: pullRequestEvent() } } = options;
  const { ports = [], enter = ['unshare', '--net', '--map-root-user'], args = [] } = options;
  prepareRepository(options);
  const home = new Project({ 'event.json': JSON.stringify(event.payload) });
  const env = {
    PATH: [dirname(process.execPath), process.env.PATH, '/usr/sbin', '/sbin'].join(delimiter),
    HOME: home.root,
    JAVA_HOME: process.env.JAVA_HOME,
    DOTHEN_CACHE: cachePath(process.env),
    DOTHEN_SERVER_APKS: shippedPath('node_modules', 'appium-uiautomator2-server', 'apks'),
    ACT_DISABLE_VERSION_CHECK: '1',
    ...options.env,
  };
  const inside = [
    process.execPath,
    shippedPath('test/support/act-inside.ts'),
    await shareLoopback([github.port, ...ports], home),
  ];
  const act = [
    ['act', event.name, '--eventpath', home.path('event.json'), '--workflows', '.github/workflows/test.yml'],
    ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--action-offline-mode'],
    ['--artifact-server-addr', '127.0.0.1', '--no-cache-server', '--secret', `GITHUB_TOKEN=${TOKEN}`],
    ...Object.entries(github.env).map(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  const started = start([...enter, ...inside, ...act.flat(), ...args], env, project.root);
  onTestFinished(async () => {
    started.child.kill('SIGTERM');
    await started.done;
  });
  return started;
}

/** act's exit code, and all that it printed: the log, with annotations, outputs and job summaries. */
export async function runAct(options: ActOptions): Promise<{ code: number | null; output: string }> {
  return (await startAct(options)).done;
}
