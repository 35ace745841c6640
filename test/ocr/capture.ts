// Saves the pages of `app/` as the embedded device draws them: npx node test/ocr/capture.ts
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildApk, compileJava, dex, linkResources } from '../../samples/tools/apk.ts';
import { readSources } from '../../samples/tools/sources.ts';
import { centerOf } from '../../src/common/geometry.ts';
import { shippedPath } from '../../src/common/locations.ts';
import { fetchArtifacts } from '../../src/embedded/jvm/maven.ts';
import { startFramework } from '../../src/embedded/jvm/start-framework.ts';
import { encodePng } from '../../src/image/encode.ts';
import { subtree } from '../../src/screen/tree/node.ts';
import { parseScreen } from '../../src/screen/tree/parse.ts';

const packageName = 'com.example.pictures';
const DRAW_MS = 3000;
const LOOKS = {
  light: { width: 1080, height: 2400, density: 480, night: false, locale: 'ja-JP' },
  dark: { width: 720, height: 1600, density: 320, night: true, locale: 'en-US' },
};
const COMMON = { timeZone: 'UTC', fontScale: 1, rotation: 0 } as const;
const folder = shippedPath('test', 'ocr', 'screens');

const apk = await buildApk(
  {
    name: 'pictures',
    sources: await readSources(shippedPath('test', 'ocr', 'app')),
    inputs: [],
    async compile(tools, work) {
      const android = 'org.robolectric:android-all:14-robolectric-10818077';
      const [jar = ''] = await fetchArtifacts([android], { env: tools.env });
      await linkResources(tools, work, jar);
      await compileJava(tools, work, [jar]);
      await dex(tools, work, 'D8', ['--debug', '--lib', jar]);
    },
  },
  {},
);
const links: string[] = [];
const framework = await startFramework({
  env: process.env,
  signal: new AbortController().signal,
  configuration: { ...COMMON, ...LOOKS.light },
  onLog: ({ tag, message }) => tag === 'link' && links.push(message),
  onProgress: () => undefined,
});
await mkdir(folder, { recursive: true });
await framework.install([apk]);
for (const [name, look] of Object.entries(LOOKS)) {
  await framework.forceStop(packageName);
  await framework.configure({ ...COMMON, ...look });
  await framework.startActivity({ packageName });
  for (const page of ['ellipses', 'links', 'canvas']) {
    await sleep(DRAW_MS);
    const xml = (await framework.dumpTree()) ?? '';
    await writeFile(join(folder, `${page}-${name}.xml`), xml);
    await writeFile(join(folder, `${page}-${name}.png`), await encodePng(await framework.screenshot(), 'small'));
    const next = subtree(parseScreen(xml).top).find(({ text }) => /^next$/i.test(text));
    if (next) await framework.gesture(centerOf(next.bounds), centerOf(next.bounds), 0);
  }
  await writeFile(join(folder, `links-${name}.jsonl`), `${links.splice(0).join('\n')}\n`);
}
await framework.close();
