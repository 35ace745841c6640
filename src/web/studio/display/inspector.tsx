import { useSignal } from '@preact/signals';
import type { Message } from '../../../common/message.ts';
import { screenLine } from '../../../common/wording/screen-lines.ts';
import type { Mask } from '../../../settings/masks.ts';
import type { Picked, WrittenStep } from '../../../studio/protocol.ts';
import { Button } from '../button.tsx';
import { Icon, type IconName } from '../icons.tsx';
import { say } from '../locale.ts';
import { current } from '../scenario/scenarios.ts';
import { Sentence } from '../sentence.tsx';
import { device } from '../state.ts';
import { DeviceProblem } from './device-problem.tsx';
import { add, proposals } from './inputs.ts';
import { type Mode, mode } from './mode.ts';
import { picked, pointed, pointedSentence, unpick } from './pointing.ts';

const MODE_HINTS: Record<Mode, { title: Message; hint: Message }> = {
  use: {
    title: { en: 'Using the app', ja: 'アプリを操作' },
    hint: {
      en: 'Click, hold, drag, scroll and type as on a phone. Nothing is recorded.',
      ja: 'クリック、長押し、ドラッグ、スクロール、入力ができます。記録はされません。',
    },
  },
  record: {
    title: { en: 'Recording', ja: '記録中' },
    hint: {
      en: "What you do on the device is written below the cursor's line.",
      ja: '端末での操作が、カーソルのある行の下に書き込まれます。',
    },
  },
  pick: {
    title: { en: 'Picking', ja: '要素を選択' },
    hint: {
      en: 'Click an element to list what is true of it. The click does not reach the app.',
      ja: '要素をクリックすると、確認できることが並びます。タップはされません。',
    },
  },
};

/** Once it is added, it stays in its place with a tick, so that the next click does not land on its neighbour. */
function AddButton({ adds, icon, children }: { adds: WrittenStep | Mask; icon: IconName; children: string }) {
  const textBefore = useSignal<string | undefined>(undefined);
  const isAdding = useSignal(false);
  const text = current.value?.text.value;
  // Undo makes it available again.
  const isAdded = textBefore.value !== undefined && textBefore.value !== text;
  const isAvailable = !isAdded && text !== undefined;
  const onClick = async () => {
    if (!isAvailable || isAdding.value) return;
    isAdding.value = true;
    if (await add(adds)) textBefore.value = text;
    isAdding.value = false;
  };
  return (
    <button type="button" class="sentence-button" data-added={isAdded} aria-disabled={!isAvailable} onClick={onClick}>
      <Icon name={isAdded ? 'check' : icon} />
      <Sentence>{children}</Sentence>
    </button>
  );
}

function Steps({ title, steps }: { title: Message; steps: WrittenStep[] }) {
  if (steps.length === 0) return null;
  return (
    <section aria-label={say(title)}>
      <h3 class="caption">{say(title)}</h3>
      {steps.map((step) => (
        <AddButton key={step.sentence} icon="plus" adds={step}>
          {step.sentence}
        </AddButton>
      ))}
    </section>
  );
}

function PickedElement({ element, checks, actions, mask }: Picked) {
  return (
    <>
      <section>
        <div class="heading-row">
          <h3 class="caption">{say({ en: 'Picked', ja: '選んだ要素' })}</h3>
          <Button look="quiet" icon="cross" title={say({ en: 'Close', ja: '閉じる' })} onClick={unpick} />
        </div>
        <code class="element-summary">{say(screenLine(element.summary))}</code>
        {!current.value && (
          <p class="hint">{say({ en: 'Open a scenario to add these.', ja: 'シナリオを開くと追加できます。' })}</p>
        )}
      </section>
      <Steps title={{ en: 'True of it now', ja: '今、確認できること' }} steps={checks} />
      <section>
        <h3 class="caption">{say({ en: 'If it differs on every run', ja: '実行のたびに変わるなら' })}</h3>
        <AddButton key={JSON.stringify(mask)} icon="mask" adds={mask}>
          {say({ en: 'Mask this', ja: 'この要素をマスクする' })}
        </AddButton>
      </section>
      <Steps title={{ en: 'Write an action, without doing it', ja: '操作を書く（実行はしません）' }} steps={actions} />
    </>
  );
}

function UnderPointer() {
  return (
    <section class="under-pointer">
      <h3 class="caption">{say({ en: 'Under the pointer', ja: 'ポインターの下' })}</h3>
      {pointed.value ? (
        <div>
          <code class="element-summary">{say(screenLine(pointed.value.summary))}</code>
          <p>
            <Sentence>{pointedSentence.value ?? ''}</Sentence>
          </p>
        </div>
      ) : (
        <div class="hint">
          {say({
            en: 'Point at an element to see its sentence. Right-click it for its checks.',
            ja: '要素を指すと、その文が出ます。右クリックで確認の候補が出ます。',
          })}
        </div>
      )}
    </section>
  );
}

function Suggestions() {
  const { title, hint } = MODE_HINTS[mode.value];
  const chosen = picked.value;
  return (
    <>
      <section class="mode-hint" data-mode={mode.value}>
        <h2>{say(title)}</h2>
        <p class="hint" id="mode-hint">
          {say(hint)}
        </p>
      </section>
      <UnderPointer />
      {chosen ? (
        <PickedElement {...chosen} />
      ) : (
        <Steps title={{ en: 'Proposed checks', ja: '確認の提案' }} steps={proposals.value} />
      )}
    </>
  );
}

export function Inspector() {
  const status = device.value;
  const isUsable = status?.phase === 'ready' || status?.phase === 'busy';
  return (
    <section class="inspector" aria-label={say({ en: 'About the screen', ja: '画面の情報' })}>
      {status && (isUsable ? <Suggestions /> : <DeviceProblem status={status} />)}
    </section>
  );
}
