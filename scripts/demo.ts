import { spawnSync } from 'node:child_process';
import { buildSampleApp } from '../samples/build.ts';
import { messageOf } from '../src/common/errors.ts';
import { shippedPath } from '../src/common/locations.ts';

// `npm run demo -- wrong-digit` shows what a bug looks like.
const patch = process.argv.slice(2);

try {
  const apk = await buildSampleApp({ patch, onProgress: ({ en }) => console.log(en) });
  const args = [shippedPath('dist', 'cli.js'), 'run', 'scenarios/sample-app', '--apk', apk, '--device', 'embedded'];
  process.exitCode = spawnSync(process.execPath, args, { cwd: shippedPath(), stdio: 'inherit' }).status ?? 3;
} catch (error) {
  console.error(messageOf(error).en);
  process.exitCode = 3;
}
