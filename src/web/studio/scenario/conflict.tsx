import { diffLines } from 'diff';
import { Button } from '../button.tsx';
import { Icon } from '../icons.tsx';
import { say } from '../locale.ts';
import type { OpenScenario } from './open-scenario.ts';

const MAX_EDITS = 500;

function Differences({ theirs, mine }: { theirs: string; mine: string }) {
  const parts = diffLines(theirs, mine, { maxEditLength: MAX_EDITS })?.filter((part) => part.added || part.removed);
  if (!parts) return null;
  return (
    <dl class="differences" tabIndex={0}>
      {parts.map(({ added, value }) => (
        <div key={value}>
          <dt>{say(added ? { en: 'Only here', ja: '編集中のみ' } : { en: 'Only in the file', ja: 'ファイルのみ' })}</dt>
          <dd>{value.replace(/^ +/gm, '')}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Conflict({ scenario }: { scenario: OpenScenario }) {
  const onDisk = scenario.conflict.value;
  if (!onDisk) return null;
  const isGone = onDisk.version === '';
  const choose = (choice: () => unknown) => () => {
    scenario.view?.focus();
    choice();
  };
  return (
    <div class="conflict" data-tone="changed">
      <p role="alert">
        <Icon name="warning" />
        {isGone
          ? say({ en: 'This file was deleted or moved.', ja: 'このファイルは削除または移動されました。' })
          : say({
              en: 'This file was changed elsewhere while you were editing it.',
              ja: '編集中に、このファイルがほかの場所で変更されました。',
            })}
      </p>
      {!isGone && <Differences theirs={onDisk.text} mine={scenario.text.value} />}
      <div>
        <Button onClick={choose(() => scenario.save(onDisk))}>
          {say(
            isGone
              ? { en: 'Save it again', ja: '保存し直す' }
              : { en: 'Overwrite with mine', ja: '編集中の内容で上書き' },
          )}
        </Button>
        {!isGone && (
          <Button onClick={choose(() => scenario.take(onDisk))}>
            {say({ en: "Use the file's text", ja: 'ファイルの内容を使う' })}
          </Button>
        )}
      </div>
    </div>
  );
}
