import { expect, it } from 'vitest';
import { buildComposeApp } from '../../samples/build-compose.ts';
import { dothen } from '../support/cli.ts';
import { Project, scenario } from '../support/project.ts';

const STEPS = [
  'アプリを起動',
  '? 「起動順: プロバイダ、アプリ」と表示されていること',
  '名前欄に「山田」を入力',
  '? 「こんにちは、山田さん」と表示されていること',
  '「通知を受け取る」をONにする',
  '? 「通知を受け取る」がONであること',
  '「メモ 40」が見えるまでスクロール',
  '「メモ 40」をタップ',
  '「削除」をタップ',
  '? 「削除しますか？」と表示されていること',
  'ダイアログの「キャンセル」をタップ',
  '? 「メモ 40 の内容」と表示されていること',
  '戻るボタンを押す',
  '? 「メモ一覧」画面が表示されていること',
];

it.each([false, true])(
  'drives a Compose app that has no test tags (shrunk: %s)',
  { timeout: 900_000 },
  async (shrunk) => {
    const project = new Project({ 'scenarios/compose.yaml': scenario(STEPS, { app: 'com.example.compose' }) });
    const args = ['run', '--apk', await buildComposeApp({ shrunk }), '--device', 'embedded', '--no-baselines'];
    const { code, stdout } = await dothen(args, { cwd: project.root });
    expect(code, stdout).toBe(0);
  },
);
