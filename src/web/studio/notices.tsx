import { signal } from '@preact/signals';
import type { Message } from '../../common/message.ts';
import { Button } from './button.tsx';
import { Icon } from './icons.tsx';
import { say } from './locale.ts';
import { onEvent, reasonOf } from './server.ts';

interface Notice {
  message: Message;
  /** A warning stays until it is dismissed. */
  level: 'notice' | 'warning';
}

const SHOWN_MS = 6000;
const MAX_SHOWN = 3;
const notices = signal<Notice[]>([]);

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function notify(message: Message, level: Notice['level'] = 'notice'): void {
  const notice = { message, level };
  notices.value = [...notices.peek().filter((other) => other.message.en !== message.en), notice].slice(-MAX_SHOWN);
  if (level === 'notice') setTimeout(() => dismiss(notice), SHOWN_MS);
}

export function warnOf(error: unknown): void {
  notify(reasonOf(error), 'warning');
}

onEvent('notice', ({ level, message }) => level !== 'progress' && notify(message, level));

// A warning from before would be taken for one of this run.
onEvent('run-started', () => {
  notices.value = [];
});

export function Notices() {
  return (
    <div class="notices" role="status">
      {notices.value.map((notice) => (
        <div class="notice" key={notice.message.en} data-tone={notice.level === 'warning' ? 'changed' : 'new'}>
          <Icon name={notice.level === 'warning' ? 'warning' : 'info'} />
          <p>{say(notice.message)}</p>
          <Button
            look="quiet"
            icon="cross"
            title={say({ en: 'Dismiss', ja: '閉じる' })}
            onClick={() => dismiss(notice)}
          />
        </div>
      ))}
    </div>
  );
}
