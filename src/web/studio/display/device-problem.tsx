import type { DeviceKind, DeviceStatus } from '../../../studio/protocol.ts';
import { Button } from '../button.tsx';
import { say } from '../locale.ts';
import { warnOf } from '../notices.tsx';
import { call } from '../server.ts';
import { DEVICE_KINDS } from '../statuses.ts';
import { restart } from './inputs.ts';

function connect(kind?: DeviceKind): void {
  call('connect', { kind }).catch(warnOf);
}

/** Why the device cannot be used, and the way on. */
export function DeviceProblem({
  status,
}: {
  status: Extract<DeviceStatus, { phase: 'starting' | 'crashed' | 'lost' }>;
}) {
  if (status.phase === 'starting') {
    return (
      <section class="device-problem" role="status">
        <h2>{say({ en: 'Getting ready', ja: '準備しています' })}</h2>
        <p>{say(status.progress)}</p>
        <p class="hint">
          {say({
            en: 'The first start takes the longest. Your app will appear here, and you can edit meanwhile.',
            ja: '初回は時間がかかります。準備ができるとアプリが表示されます。その間も編集はできます。',
          })}
        </p>
      </section>
    );
  }
  if (status.phase === 'crashed') {
    return (
      <section class="device-problem" data-tone="failed">
        <h2>{say({ en: 'The app stopped', ja: 'アプリが停止しました' })}</h2>
        <p role="alert">{say(status.message)}</p>
        <Button look="primary" icon="restart" onClick={restart}>
          {say({ en: 'Restart the app', ja: 'アプリを起動し直す' })}
        </Button>
        {status.log && (
          <details>
            <summary>{say({ en: 'Log', ja: 'ログ' })}</summary>
            <pre tabIndex={0}>{status.log}</pre>
          </details>
        )}
      </section>
    );
  }
  const isEmbeddedOffered = status.offers.includes('embedded');
  return (
    <section class="device-problem" data-tone="failed">
      <h2>{say({ en: 'No device is connected', ja: '端末に接続できません' })}</h2>
      {isEmbeddedOffered && (
        <p>
          {say({
            en: 'The embedded device runs your APK on this computer, with no phone or emulator.',
            ja: '組み込み端末なら、実機もエミュレーターもなしで APK を動かせます。',
          })}
        </p>
      )}
      {status.offers.map((kind) => (
        <Button key={kind} look={kind === 'embedded' ? 'primary' : undefined} onClick={() => connect(kind)}>
          {say({ en: `Use the ${DEVICE_KINDS[kind].en.toLowerCase()}`, ja: `${DEVICE_KINDS[kind].ja}を使う` })}
        </Button>
      ))}
      <Button look={isEmbeddedOffered ? undefined : 'primary'} icon="restart" onClick={() => connect()}>
        {say({ en: 'Try again', ja: 'もう一度接続する' })}
      </Button>
      <p role="alert" class={isEmbeddedOffered ? 'hint' : undefined}>
        {say(status.message)}
      </p>
    </section>
  );
}
