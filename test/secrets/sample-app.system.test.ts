import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { buildSampleApp } from '../../samples/build.ts';
import { decodePng } from '../../src/image/decode.ts';
import { sharedDevice } from '../faults/bench.ts';
import { act, startAnthropicServer, verdicts } from '../support/anthropic-server.ts';
import { dothen } from '../support/cli.ts';
import { Project, scenario } from '../support/project.ts';
import { isBlack, leaksIn, SECRET, textsUnder } from './search.ts';

const device = sharedDevice();

const TYPING = ['メールアドレス欄に「(token)」を入力', 'パスワード欄に「(token)」を入力'];
const WITH_TOKEN = { variables: { token: null } };
const FILES = {
  'scenarios/a.yaml': scenario(
    [...TYPING, '(token) を見直しておく', '? 「(token)」が表示されていること', '? (token) の見た目が整っていること'],
    WITH_TOKEN,
  ),
  'scenarios/b.yaml': scenario(
    [...TYPING, '? 「(token)」が表示されていないこと', '「(token) 様」をタップ'],
    WITH_TOKEN,
  ),
};

it('a secret typed into a plain and a password field is in no text and no picture', async () => {
  const model = await startAnthropicServer((asked) => {
    if (asked.kind === 'judge') return verdicts(asked, 'pass');
    if (asked.raw.includes('様')) return act('cannot');
    return model.asked.length === 1 ? act('tap', { node: asked.node('(token)') }) : act('done');
  });
  onTestFinished(model.close);
  const project = new Project(FILES);
  const proxy = await device.proxy();
  const options = { cwd: project.root, env: { ...model.env, DOTHEN_VAR_TOKEN: SECRET } };
  const flags = ['--device', 'attached', '--adb', proxy.address, '--step-timeout', '2'];
  const run = await dothen(['run', '--apk', await buildSampleApp(), ...flags], options);
  const accepted = await dothen(['accept', 'scenarios/a.yaml'], options);

  const [a, b] = project.results().scenarios;
  expect(
    a.steps.map(({ by }: { by: string }) => by),
    run.stdout,
  ).toEqual(['rule', 'rule', 'model', 'rule', 'model']);
  expect([a.status, accepted.code]).toEqual(['new', 0]);
  expect(b.steps.map(({ status }: { status: string }) => status)).toEqual(['passed', 'passed', 'failed', 'failed']);
  expect(leaksIn({ adb: proxy.requests.join('\n') })).toHaveLength(1);

  const written = textsUnder(project, 'dothen-results', 'baselines');
  const asked = model.asked.map(({ raw }) => raw).join('\n');
  expect(leaksIn({ ...written, asked, terminal: JSON.stringify([run, accepted]) })).toEqual([]);

  // The first two pictures of each scenario were taken before the first and the second field was filled.
  const [email, password] = a.steps;
  const before = (count: number) =>
    [a, b].flatMap(({ steps }) =>
      steps.slice(0, count).map(({ picture }: { picture: string }) => project.path('dothen-results', picture)),
    );
  const files = Object.keys(written).filter((file) => file.endsWith('.png'));
  const read = (file: string) => decodePng(readFileSync(file));
  expect(files.filter((file) => !isBlack(read(file), email.touched, email.display.width)).sort()).toEqual(before(1));
  expect(files.filter((file) => !isBlack(read(file), password.touched, email.display.width)).sort()).toEqual(before(2));
  const sent = model.asked.flatMap(({ pictures }) => pictures);
  expect(sent.length).toBeGreaterThanOrEqual(3);
  for (const { touched, display } of [email, password]) {
    expect(sent.filter((picture) => !isBlack(picture, touched, display.width))).toHaveLength(0);
  }
});
