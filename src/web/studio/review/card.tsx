import { useState } from 'preact/hooks';
import type { Message } from '../../../common/message.ts';
import type { ReviewScenario } from '../../../studio/protocol.ts';
import { Gallery } from '../../pictures/index.ts';
import { Button } from '../button.tsx';
import { Icon } from '../icons.tsx';
import { locale, say } from '../locale.ts';
import { linkTo } from '../place.ts';
import { lineName, STATUSES } from '../statuses.ts';
import { Checkpoint } from './checkpoint.tsx';
import { accept } from './review.ts';

const ACCEPTED: Message = { en: 'Accepted', ja: '承認済み' };
const WHAT_NEXT: Record<Exclude<ReviewScenario['action'], 'none'>, Message> = {
  accept: {
    en: 'If all of this is right, accept it. Later runs are compared with it.',
    ja: 'すべて意図どおりなら承認してください。以降の実行はこの内容と比較されます。',
  },
  confirm: {
    en: 'Confirm each undecided check, and then accept.',
    ja: '未判定の確認項目をすべて確認すると、承認できます。',
  },
  accepted: {
    en: 'This is now the baseline. Commit the baselines with the scenario.',
    ja: 'ベースラインになりました。シナリオと一緒にコミットしてください。',
  },
};

interface QuestionProps {
  question: ReviewScenario['questions'][number];
  isConfirmed: boolean;
  onToggle: () => void;
}

function Question({ question: { sentence, picture, before }, isConfirmed, onToggle }: QuestionProps) {
  const frames = [
    ...(before ? [{ src: before, caption: say({ en: 'Before the action', ja: '操作前' }) }] : []),
    { src: picture, caption: say({ en: 'This run', ja: '今回' }) },
  ];
  return (
    <section class="review-screen">
      <h4>
        <span class="caption">{say(STATUSES.undecided.label)}</span>
        {sentence}
      </h4>
      <div class="review-screen-body">
        <Gallery locale={locale.value} frames={frames} />
        <div class="review-details">
          <p>
            {say({
              en: 'The rules could not judge this check. Look at the screen.',
              ja: 'ルールでは判定できませんでした。画面を見て判断してください。',
            })}
          </p>
          <label class="confirmation">
            <input type="checkbox" checked={isConfirmed} onChange={onToggle} />
            {say({ en: 'It holds on this screen', ja: 'この画面で成り立っている' })}
            <span class="sr-only">: {sentence}</span>
          </label>
        </div>
      </div>
    </section>
  );
}

function Failure({ scenario: { failed, message } }: { scenario: ReviewScenario }) {
  return (
    <section class="review-screen">
      {failed && (
        <h4>
          <span class="caption">{say(lineName(failed.line))}</span>
          {failed.sentence}
        </h4>
      )}
      <div class="review-screen-body">
        {failed?.picture && (
          <Gallery
            locale={locale.value}
            frames={[{ src: failed.picture, caption: say({ en: 'This run', ja: '今回' }) }]}
          />
        )}
        {message && <p class="review-details review-message">{say(message)}</p>}
      </div>
    </section>
  );
}

export function Card({ run, scenario }: { run: string; scenario: ReviewScenario }) {
  const { name, file, status, action, changes, checkpoints, questions, failed, message } = scenario;
  const [confirmed, setConfirmed] = useState<number[]>([]);
  const [isSending, setSending] = useState(false);
  const isAccepted = action === 'accepted';
  const toggle = (index: number) =>
    setConfirmed(confirmed.includes(index) ? confirmed.filter((each) => each !== index) : [...confirmed, index]);
  const send = async () => {
    setSending(true);
    await accept(run, scenario, confirmed);
    setSending(false);
  };
  return (
    <article class="review-card">
      <header>
        <span class="pill" data-tone={isAccepted ? 'passed' : status}>
          <Icon name={isAccepted ? 'check' : STATUSES[status].icon} />
          {say(isAccepted ? ACCEPTED : STATUSES[status].label)}
        </span>
        <h3>{name}</h3>
        <a href={linkTo({ view: 'write', file })}>{file}</a>
      </header>
      {!isAccepted && (
        <div class="review-screens">
          {(failed || message) && <Failure scenario={scenario} />}
          {changes.length > 0 && (
            <ul class="review-changes">
              {changes.map((change, index) => (
                <li key={index}>{say(change)}</li>
              ))}
            </ul>
          )}
          {questions.map((question, index) => (
            <Question
              key={index}
              question={question}
              isConfirmed={confirmed.includes(index)}
              onToggle={() => toggle(index)}
            />
          ))}
          {checkpoints.map((checkpoint, index) => (
            <Checkpoint key={index} checkpoint={checkpoint} file={file} />
          ))}
        </div>
      )}
      {action !== 'none' && (
        <footer>
          <p role="status">{say(WHAT_NEXT[action])}</p>
          <Button
            look={isAccepted ? undefined : 'primary'}
            icon="check"
            unavailable={isAccepted || isSending || confirmed.length < questions.length}
            onClick={send}
          >
            {say(isAccepted ? ACCEPTED : { en: 'Accept', ja: '承認' })}
            <span class="sr-only">: {name}</span>
          </Button>
        </footer>
      )}
    </article>
  );
}
