import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { toolFailed } from '../../src/device/errors.ts';
import { Project, scenario } from '../support/project.ts';
import { type Script, ScriptedDevice } from '../support/scripted-device.ts';
import { runProject } from '../support/scripted-run.ts';
import { button, field, text } from '../support/trees.ts';
import { leaksIn, SECRET, textsUnder, xmlEscaped } from './search.ts';

async function runWithSecret(script: Script, actions: string[], { secret = SECRET, options = {}, settings = '' } = {}) {
  const project = new Project({
    'scenarios/test.yaml': scenario(actions, { variables: { token: null } }),
    'dothen.yaml': settings,
  });
  const run = await runProject(project, new ScriptedDevice(script), options, { env: { DOTHEN_VAR_TOKEN: secret } });
  const told = JSON.stringify(run.events);
  return { ...run, told, leaks: leaksIn({ ...textsUnder(project, 'dothen-results'), told }) };
}

const base64 = (words: string) => Buffer.from(words).toString('base64');

describe('a crash log', () => {
  it.each([
    ['as it is', SECRET],
    ['in JSON', JSON.stringify({ token: SECRET })],
    ['in JSON inside JSON', JSON.stringify(JSON.stringify({ token: SECRET }))],
    ['in ASCII-only JSON', SECRET.replace(/[^\w ]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`)],
    ['in XML', xmlEscaped(SECRET)],
    ['in a URL', encodeURI(SECRET)],
    ['in a form', String(new URLSearchParams({ token: SECRET }))],
    ['in base64', base64(SECRET)],
    ['in a Basic header', `${base64(`me:${SECRET}`)} ${base64(`you:${SECRET}`)} ${base64(`them:${SECRET}`)}`],
    ['cut short', `${SECRET.slice(0, 15)}...`],
  ])('does not show a secret %s', async (_how, spelt) => {
    const script: Script = {
      draw: () => [button('送信')],
      onInput: (_, __, device) => device.crash(`IOException: ${spelt}`),
    };
    const { scenario, leaks } = await runWithSecret(script, ['「送信」をタップ']);
    expect(leaks).toEqual([]);
    expect(scenario.log).toMatch(/^IOException: .*\(token\)/);
  });
});

describe('a message about the screen', () => {
  it.each([
    '「(token) 様」をタップ',
    '「(token) 様」が表示されるまで待つ',
    '「(token) 様」までスクロール',
    '「(token)」が表示されていたら「(token) 様」をタップ',
    '? 「(token)」が表示されていないこと',
    '? 「名前」が「(token) 様」であること',
  ])('names the variable, not its value: %s', async (sentence) => {
    const { scenario, leaks } = await runWithSecret({ draw: () => [text('名前'), text(SECRET)] }, [sentence]);
    expect(scenario.status).toBe('failed');
    expect(leaks).toEqual([]);
  });

  it('does not show a secret whose invisible characters it spells out', async () => {
    const secret = 'Kumquat\u00a0Zephyr\u200b9';
    const { scenario, leaks } = await runWithSecret({ draw: () => [text(secret)] }, ['「(token)s」をタップ'], {
      secret,
    });
    expect(scenario.steps[0].nearest).toEqual(['text "(token)"']);
    expect(leaks).toEqual([]);
  });

  it('does not give the code of the letter in which the screen differs from a secret', async () => {
    const script = { draw: () => [text(SECRET.toUpperCase())] };
    const { scenario } = await runWithSecret(script, ['「(token)」をタップ'], { options: { strict: true } });
    expect(scenario.steps[0].nearest).toEqual(['text "(token)"']);
  });

  it('does not show what a field has made of a secret', async () => {
    let held = '';
    const script: Script = {
      draw: () => [field({ hint: '合図', text: held, focused: true })],
      onInput: (input) => {
        if (input.kind === 'text') held = input.text.replace(/\W/g, '');
      },
    };
    const { scenario, leaks } = await runWithSecret(script, ['合図欄に「(token)」を入力']);
    expect(scenario.steps[0]).toMatchObject({ status: 'failed', expected: '(token)', actual: '(secret)' });
    expect(leaks).toEqual([]);
  });
});

it("is not left half shown where a tool's long complaint is cut", async () => {
  const draw = () => {
    throw toolFailed('am start', `${'x'.repeat(385)}${SECRET}`);
  };
  const { scenario, leaks } = await runWithSecret({ draw }, ['アプリを起動']);
  expect(scenario.status).toBe('error');
  expect(leaks).toEqual([]);
});

describe('a command that fails', () => {
  it.each([
    ['one that it was given', 'echo "got $DOTHEN_VAR_TOKEN"; exit 1'],
    ['one that it has just made', 'echo secret key=Zephyr77 >> "$DOTHEN_OUTPUT"; echo got Zephyr77; exit 1'],
  ])('does not show a secret: %s', async (_which, command) => {
    const settings = `before_each: ${JSON.stringify(command)}`;
    const { scenario, leaks } = await runWithSecret({ draw: () => [] }, ['アプリを起動'], { settings });
    expect(scenario.message).toMatch(/got \((token|key)\)/);
    expect(leaks).toEqual([]);
  });
});

it('is hidden when the scenario that declares it is not part of the run', async () => {
  const project = new Project({ 'scenarios/test.yaml': scenario(['? 「名前」が表示されていること']) });
  const device = new ScriptedDevice({ draw: () => [text('名前'), text(SECRET)] });
  await runProject(project, device, {}, { env: { DOTHEN_VAR_TOKEN: SECRET } });
  const written = textsUnder(project, 'dothen-results');
  expect(leaksIn(written)).toEqual([]);
  expect(Object.values(written).join('\n')).toContain('text "(token)"');
});

it("is not shown from a health-url's password or query", async () => {
  const asked: unknown[] = [];
  const backend = createServer((request, response) => {
    asked.push(request.headers.authorization);
    response.writeHead(503).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => backend.close().closeAllConnections());
  await once(backend, 'listening');
  const options = {
    'health-url': `http://me:Kumquat%40@127.0.0.1:${(backend.address() as AddressInfo).port}/up?key=Zephyr`,
  };
  const { problems, leaks } = await runWithSecret({ draw: () => [] }, ['アプリを起動'], { secret: 'another', options });
  expect(leaks).toEqual([]);
  expect(problems[0]?.message.en).toContain('/up: HTTP 503');
  expect(asked[0]).toBe(`Basic ${base64('me:Kumquat@')}`);
});
