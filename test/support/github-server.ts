import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { ArtifactStore } from './artifact-server.ts';

export const REPOSITORY = 'example/app';
export const TOKEN = 'loopback-workflow-token';
export const BOT = 'github-actions[bot]';
export const HEAD = 'a'.repeat(40);
export const BASE = 'b'.repeat(40);

const API = `/repos/${REPOSITORY}`;
const LONGEST_COMMENT = 65_536;
const WRITES_A_MINUTE = 80;

type Scope = 'contents' | 'pull-requests' | 'actions';
export type Permission = `${Scope}: ${'read' | 'write'}`;

export interface Token {
  login: string;
  permissions: Permission[];
}

export interface Call {
  method: string;
  url: URL;
  /** The `:name` parts of the route's path. */
  params: Record<string, string>;
  bytes: Buffer;
  json: Record<string, unknown>;
  token?: Token;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  /** Sent as JSON, unless it is bytes. */
  body?: unknown;
}

type Handler = (call: Call) => Reply | Promise<Reply>;

export interface StoredComment {
  id: number;
  issue: number;
  body: string;
  user: { login: string };
  html_url: string;
}

function refusal(status: number, message: string): Reply {
  return { status, body: { message } };
}

function allows(token: Token | undefined, wanted: Permission): boolean {
  return token?.permissions.some((held) => held === wanted || held === wanted.replace('read', 'write')) ?? false;
}

/** One page of a list, with the `Link` header that leads to the next. */
export function paged({ url }: Call, all: readonly unknown[], under?: string): Reply {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const page = Number(url.searchParams.get('page') ?? 1);
  const items = all.slice((page - 1) * size, page * size);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  return {
    headers: page * size < all.length ? { link: `<${next.href}>; rel="next"` } : {},
    body: under ? { total_count: all.length, [under]: items } : items,
  };
}

/** GitHub on loopback: its REST API with permissions and limits, its artifacts, and one real git repository. */
export class LoopbackGitHub {
  port = 0;
  readonly tokens = new Map<string, Token>();
  readonly comments: StoredComment[] = [];
  /** As REST gives them. */
  readonly pulls: Record<string, unknown>[] = [];
  /** What any comparison of two commits lists. */
  changedFiles: { filename: string; status: string }[] = [];
  readonly artifacts = new ArtifactStore();
  /** `METHOD /path?query` of every request. */
  readonly requests: string[] = [];
  /** Sees each request first, and may answer in its place: with a rate limit, say. */
  intercept?: (call: Call) => Reply | undefined | Promise<Reply | undefined>;
  readonly #folder = mkdtempSync(join(tmpdir(), 'dothen-github-'));
  /** The bare repository. */
  readonly gitDir = join(this.#folder, `${REPOSITORY}.git`);
  readonly #routes: { method: string; path: RegExp; needs?: Permission; handler: Handler }[] = [];
  readonly #writes: number[] = [];
  readonly #server = createServer((request, response) => {
    void this.#answer(request)
      .catch((error: unknown) => refusal(500, String(error)))
      .then(({ status = 200, headers, body = '' }) => {
        const isBytes = body instanceof Uint8Array;
        response.writeHead(status, { ...(isBytes ? {} : { 'content-type': 'application/json' }), ...headers });
        response.end(isBytes ? body : JSON.stringify(body));
      });
  });

  get apiUrl(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** A name under localhost, since the artifact client takes any other host for an Enterprise Server. */
  get serverUrl(): string {
    return `http://github.localhost:${this.port}`;
  }

  /** What a runner tells a step. */
  get env(): Record<string, string> {
    return {
      GITHUB_API_URL: this.apiUrl,
      GITHUB_SERVER_URL: this.serverUrl,
      GITHUB_REPOSITORY: REPOSITORY,
      ACTIONS_RESULTS_URL: this.apiUrl,
      ACTIONS_RUNTIME_TOKEN: ArtifactStore.token(1),
    };
  }

  /** Replaces the permissions of the workflow's token. */
  grant(...permissions: Permission[]): void {
    this.tokens.set(TOKEN, { login: BOT, permissions });
  }

  /** `~` at the start of a path stands for the repository's own. A later route hides an earlier one. */
  route(method: string, path: string, needs: Permission | undefined, handler: Handler): void {
    const pattern = path.replace(/^~/, API).replace(/:(\w+)/g, '(?<$1>[^/]+)');
    this.#routes.unshift({ method, path: new RegExp(`^${pattern}$`), needs, handler });
  }

  addComment(issue: number, login: string, body: string): StoredComment {
    const id = this.comments.length + 1;
    const comment = {
      id,
      issue,
      body,
      user: { login },
      html_url: `${this.serverUrl}/${REPOSITORY}/pull/${issue}#issuecomment-${id}`,
    };
    this.comments.push(comment);
    return comment;
  }

  /** Runs git in the repository itself. */
  git(args: string[], input?: string): string {
    const identity = ['-c', 'user.name=Tester', '-c', 'user.email=tester@example.com'];
    return execFileSync('git', ['--git-dir', this.gitDir, ...identity, ...args], { input, encoding: 'utf8' }).trim();
  }

  async start(): Promise<void> {
    execFileSync('git', ['init', '--quiet', '--bare', '--initial-branch=main', this.gitDir]);
    this.grant('contents: write', 'pull-requests: write', 'actions: read');
    this.#addRoutes();
    this.artifacts.serveOn(this);
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.port = (this.#server.address() as AddressInfo).port;
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #addRoutes(): void {
    const withBody = (save: (call: Call, body: string) => Reply) => (call: Call) =>
      String(call.json.body).length > LONGEST_COMMENT
        ? refusal(422, 'Body is too long')
        : save(call, String(call.json.body));
    const add = withBody(({ params, token }, body) => ({
      status: 201,
      body: this.addComment(Number(params.issue), token?.login ?? '', body),
    }));
    const edit = withBody(({ params }, body) => {
      const comment = this.comments.find(({ id }) => id === Number(params.id));
      return comment ? { body: Object.assign(comment, { body }) } : refusal(404, 'Not Found');
    });
    this.route('POST', '~/issues/:issue/comments', 'pull-requests: write', add);
    this.route('PATCH', '~/issues/comments/:id', 'pull-requests: write', edit);
    this.route('GET', '~/issues/:issue/comments', 'pull-requests: read', (call) =>
      paged(
        call,
        this.comments.filter(({ issue }) => issue === Number(call.params.issue)),
      ),
    );
    this.route('GET', '~/pulls', 'pull-requests: read', (call) => paged(call, this.pulls));
    this.route('GET', '~/compare/:range', 'contents: read', () => ({
      body: { files: this.changedFiles.slice(0, 300) },
    }));
    this.route('POST', '/graphql', undefined, ({ token }) => ({ body: { data: { viewer: { login: token?.login } } } }));
  }

  #tokenOf({ headers }: IncomingMessage): Token | undefined {
    const [scheme, value = ''] = headers.authorization?.split(' ') ?? [];
    return this.tokens.get(scheme?.toLowerCase() === 'basic' ? (atob(value).split(':')[1] ?? '') : value);
  }

  async #answer(request: IncomingMessage): Promise<Reply> {
    const { method = 'GET', headers } = request;
    const url = new URL(request.url ?? '', this.apiUrl);
    const bytes = await buffer(request);
    const json = headers['content-type']?.includes('json') && bytes.length > 0 ? JSON.parse(bytes.toString()) : {};
    const call = { method, url, params: {}, bytes, json, token: this.#tokenOf(request) };
    this.requests.push(`${method} ${request.url}`);
    const instead = await this.intercept?.(call);
    if (instead) return instead;
    if (url.pathname.startsWith(`/${REPOSITORY}.git/`)) return this.#serveGit(call, request);
    const route = this.#routes.find((each) => each.method === method && each.path.test(url.pathname));
    if (!route) return refusal(404, 'Not Found');
    if (route.needs && !call.token) return refusal(401, 'Bad credentials');
    if (route.needs && !allows(call.token, route.needs)) return refusal(403, 'Resource not accessible by integration');
    if (route.needs && method !== 'GET' && this.#isWritingTooFast()) {
      return { ...refusal(403, 'You have exceeded a secondary rate limit'), headers: { 'retry-after': '60' } };
    }
    const parts = Object.entries(route.path.exec(url.pathname)?.groups ?? {});
    return route.handler({
      ...call,
      params: Object.fromEntries(parts.map(([name, part]) => [name, decodeURIComponent(part)])),
    });
  }

  #isWritingTooFast(): boolean {
    this.#writes.push(Date.now());
    return this.#writes.filter((at) => at > Date.now() - 60_000).length > WRITES_A_MINUTE;
  }

  async #serveGit({ method, url, bytes, token }: Call, { headers }: IncomingMessage): Promise<Reply> {
    if (!token) return { status: 401, headers: { 'www-authenticate': 'Basic realm="GitHub"' } };
    if (!allows(token, url.href.includes('receive-pack') ? 'contents: write' : 'contents: read'))
      return { status: 403 };
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: this.#folder,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: headers['git-protocol']?.toString(),
      REMOTE_USER: token.login,
      REQUEST_METHOD: method,
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: headers['content-type'],
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
    };
    const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
    backend.stdin.on('error', () => {}).end(bytes);
    const output = await buffer(backend.stdout);
    const end = output.indexOf('\r\n\r\n');
    const lines = output.toString('latin1', 0, end).split('\r\n');
    const { Status = '200', ...rest } = Object.fromEntries(lines.map((line) => line.split(': ')));
    return { status: Number.parseInt(Status, 10), headers: rest, body: output.subarray(end + 4) };
  }
}

/** It stops when the test ends. */
export async function startGitHub(): Promise<LoopbackGitHub> {
  const github = new LoopbackGitHub();
  onTestFinished(() => github.close());
  await github.start();
  return github;
}

/** The payload of a `pull_request` event. */
export function pullRequestEvent(head = HEAD, number = 7): Record<string, unknown> {
  return {
    action: 'synchronize',
    number,
    pull_request: { number, head: { sha: head, ref: 'topic' }, base: { sha: BASE, ref: 'main' } },
  };
}
