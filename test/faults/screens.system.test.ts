import { expect, it } from 'vitest';
import { buildSampleApp } from '../../samples/build.ts';
import { buildComposeApp } from '../../samples/build-compose.ts';
import { acceptRun } from '../support/scripted-run.ts';
import { runThrough, sharedDevice } from './bench.ts';

const device = sharedDevice();

it('counts a hint as empty, and types over none of it', async () => {
  const actions = [
    '? メールアドレス欄が空であること',
    'メールアドレス欄に「a」を入力',
    '? メールアドレス欄が「a」であること',
  ];
  const { statuses } = await runThrough(await device.proxy(), actions, { apk: await buildSampleApp() });
  expect(statuses).toEqual(['passed', 'passed', 'passed']);
});

it('taps the last row of a long list, and says so when a row is not in it', async () => {
  const actions = [
    '「Item 100」までスクロール',
    '「Item 100」をタップ',
    '? 「合計」が表示されていること',
    '戻る',
    '「Item 999」までスクロール',
  ];
  const { scenario, statuses } = await runThrough(await device.proxy(), actions, { apk: await buildSampleApp() });
  expect(statuses, JSON.stringify(scenario.steps)).toEqual(['passed', 'passed', 'passed', 'passed', 'failed']);
  expect(scenario.cause).toBe('step');
  expect(JSON.stringify(scenario.steps[4].tried)).toMatch(/\bend/);
});

it('reports one changed digit in both layers', async () => {
  const actions = ['? 「ようこそ」が表示されていること'];
  const first = await runThrough(await device.proxy(), actions, {
    apk: await buildSampleApp(),
    baselines: 'baselines',
  });
  await acceptRun(first.project);
  const options = { apk: await buildSampleApp({ patch: 'wrong-digit' }), baselines: first.project.path('baselines') };
  const { scenario, exitCode } = await runThrough(await device.proxy(), actions, options);
  expect([scenario.status, exitCode]).toEqual(['changed', 1]);
  expect(scenario.attempts[0].checkpoints).toMatchObject([{ layers: ['text', 'pixels'] }]);
});

it('taps by text in a Compose app that has no ids, in a dialog too', async () => {
  const proxy = await device.proxy();
  const actions = [
    '「メモ 2」をタップ',
    '「削除」をタップ',
    '? 「削除しますか？」が表示されていること',
    '「キャンセル」をタップ',
    '? 「メモ 2 の内容」が表示されていること',
  ];
  const { scenario } = await runThrough(
    proxy,
    actions,
    { apk: await buildComposeApp() },
    { app: 'com.example.compose' },
  );
  expect(scenario.status).toBe('passed');
  expect(proxy.touches).toHaveLength(3);
});
