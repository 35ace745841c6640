import type { Message } from '../../../common/message.ts';
import { Button } from '../button.tsx';
import { Icon, type IconName } from '../icons.tsx';
import { say } from '../locale.ts';
import { current } from '../scenario/scenarios.ts';
import { canRestart, device, frame, isReady } from '../state.ts';
import { afterInputs, restart, send, unanswered } from './inputs.ts';
import { LiveScreen } from './live-screen.tsx';
import { isRecording, type Mode, mode, setMode } from './mode.ts';

const PHONE = { width: 9, height: 20 };

const MODES: [Mode, IconName, Message][] = [
  ['use', 'pointer', { en: 'Use', ja: '操作' }],
  ['record', 'record', { en: 'Record', ja: '記録' }],
  ['pick', 'pick', { en: 'Pick', ja: '選択' }],
];

function Modes() {
  const choose = (next: Mode) => {
    // What was typed belongs to the mode that it was typed in.
    void afterInputs();
    setMode(next);
  };
  return (
    <fieldset class="choices modes" aria-label={say({ en: 'What a touch does', ja: '画面に触れたときの動作' })}>
      {MODES.map(([name, icon, label]) => (
        <button
          key={name}
          type="button"
          aria-pressed={mode.value === name}
          disabled={name === 'record' && !current.value}
          onClick={() => choose(name)}
        >
          <Icon name={icon} />
          {say(label)}
        </button>
      ))}
    </fieldset>
  );
}

/** Covers the picture while it is not the live one. */
function StatusOverlay() {
  const status = device.value;
  const overlay = (icon: IconName, words: Message) => (
    <p class="status-overlay">
      <Icon name={icon} />
      {say(words)}
    </p>
  );
  if (!status) return overlay('unplugged', { en: 'Not connected', ja: '接続されていません' });
  if (status.phase === 'starting') return overlay('spinner', { en: 'Starting the device', ja: '端末を起動しています' });
  if (status.phase === 'lost') return overlay('unplugged', { en: 'No device', ja: '端末がありません' });
  if (status.phase === 'crashed') return overlay('warning', { en: 'The app stopped', ja: 'アプリが停止しました' });
  const isRestarting = status.phase === 'busy' && status.doing === 'restart';
  return isRestarting ? overlay('spinner', { en: 'Starting the app', ja: 'アプリを起動しています' }) : null;
}

export function DevicePane() {
  const { width, height } = frame.value ?? PHONE;
  const key = (name: 'back' | 'home', label: Message) => (
    <Button
      look="quiet"
      icon={name}
      title={say(label)}
      unavailable={!isReady.value}
      onClick={() => send({ kind: 'key', key: name })}
    />
  );
  return (
    <section class="device-pane" aria-label={say({ en: 'Device', ja: '端末' })} style={{ '--ratio': width / height }}>
      <Modes />
      <div class="device-room">
        <div
          class="device-body"
          data-mode={mode.value}
          data-recording={isRecording.value}
          aria-busy={unanswered.value > 0}
        >
          {frame.value && <LiveScreen frame={frame.value} />}
          <StatusOverlay />
        </div>
      </div>
      <div class="device-keys">
        {key('back', { en: 'Back', ja: '戻る' })}
        {key('home', { en: 'Home', ja: 'ホーム' })}
        <Button
          look="quiet"
          icon="restart"
          title={say({ en: 'Restart the app from a clean state', ja: 'アプリを初期状態から起動し直す' })}
          unavailable={!canRestart.value}
          onClick={restart}
        />
      </div>
    </section>
  );
}
