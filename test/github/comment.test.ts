import { describe, expect, test } from 'vitest';
import { createOctokit, isForbidden } from '../../src/github/client.ts';
import { type Comment, upsertComment } from '../../src/github/comment.ts';
import { BOT, type Reply, startGitHub, TOKEN } from '../support/github-server.ts';
import { FakeClock } from '../support/scripted-device.ts';

async function setUp() {
  const github = await startGitHub();
  const clock = new FakeClock();
  const octokit = createOctokit(TOKEN, github.apiUrl, { clock, signal: new AbortController().signal });
  const usual = {
    repo: { owner: 'example', repo: 'app' },
    serverUrl: github.serverUrl,
    file: 'ui.yml',
    runId: 5,
    commit: 'new',
    pullRequest: 7,
  };
  const keep = (body: string, origin: Partial<Comment['origin']> = {}): Promise<string | undefined> =>
    upsertComment(octokit, { origin: { ...usual, ...origin }, key: 'ui', body });
  const bodies = (): (string | undefined)[] =>
    github.comments.filter(({ user }) => user.login === BOT).map(({ body }) => body.split('\n')[1]);
  return { github, clock, keep, bodies };
}

describe('the comment', () => {
  test('is found on a late page, behind copies of its marker that others wrote', async () => {
    const { github, keep, bodies } = await setUp();
    await keep('elsewhere', { pullRequest: 8 });
    const copy = github.comments[0]?.body ?? '';
    for (let count = 0; count < 230; count += 1) github.addComment(7, count % 2 ? 'reviewer' : 'other-app[bot]', copy);
    await keep('first');
    await keep('second');

    expect(bodies()).toEqual(['elsewhere', 'second']);
    expect(github.comments.filter(({ body }) => body === copy)).toHaveLength(231);
  });

  test("is found under a user's own token too", async () => {
    const { github, keep } = await setUp();
    github.tokens.set(TOKEN, { login: 'release-robot', permissions: ['pull-requests: write'] });

    expect(await keep('first')).toBe(await keep('second'));
  });

  test("is not taken from a newer commit, nor from another workflow's job of the same name", async () => {
    const { keep, bodies } = await setUp();
    await keep('newer');

    expect(await keep('older', { runId: 4, commit: 'old' })).toBeUndefined();
    await keep('nightly', { file: 'nightly.yml' });
    expect(bodies()).toEqual(['newer', 'nightly']);
    await keep('same commit again', { runId: 3 });
    expect(bodies()[0]).toBe('same commit again');
  });
});

describe('a reply that says to wait', () => {
  const limit = (headers: Record<string, string>, status = 403): Reply => ({
    status,
    headers,
    body: { message: 'API rate limit exceeded' },
  });
  const spent = (reset: number): Reply =>
    limit({ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.ceil(reset / 1000)) });

  test.each<[string, (now: number) => Reply, number]>([
    ['retry-after', () => limit({ 'retry-after': '30' }, 429), 30],
    ['a reset time', (now) => spent(now + 90_000), 90],
    ['no header', () => limit({}), 60],
  ])('is obeyed: %s', async (_what, reply, seconds) => {
    const { github, clock, keep, bodies } = await setUp();
    const freeAt = clock.now() + seconds * 1000;
    const refusal = reply(clock.now());
    github.intercept = ({ method }) => (method === 'POST' && clock.now() < freeAt ? refusal : undefined);
    await keep('patient');

    expect(bodies()).toEqual(['patient']);
    expect(github.requests.filter((request) => request.startsWith('POST'))).toHaveLength(2);
  });

  test('is not waited out for an hour, nor taken for a missing permission', async () => {
    const { github, clock, keep } = await setUp();
    github.intercept = () => spent(clock.now() + 3_600_000);

    await expect(keep('late')).rejects.toSatisfy((error) => !isForbidden(error));
    expect(github.requests).toHaveLength(1);
  });
});

test('after a server error a read is repeated, and a new comment is not', async () => {
  const { github, keep } = await setUp();
  github.intercept = ({ method }) => (method === 'POST' || github.requests.length === 1 ? { status: 502 } : undefined);

  await expect(keep('once')).rejects.toMatchObject({ status: 502 });
  expect(github.requests.map((request) => request.split(' ')[0])).toEqual(['GET', 'GET', 'POST']);
});
