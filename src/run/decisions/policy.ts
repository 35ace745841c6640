import type { Message } from '../../common/message.ts';
import { hasQuotedText } from '../../language/read.ts';
import type { Step } from '../../scenario/scenario.ts';
import { bindText } from '../../scenario/variables.ts';
import { isStrict, type Session } from '../session/session.ts';

export const NO_KEY: Message = {
  en: 'There is no recorded decision, and no Anthropic API key to ask a model.',
  ja: '記録済みの判定がなく、モデルに問い合わせるための Anthropic API キーもありません。',
};

export const STRICT_NEEDS_RULES: Message = {
  en: 'A strict step with quoted text is never left to a model. Reword it, or set `strict: false` on it.',
  ja: '引用符付きの厳格モードのステップはモデルに任せません。文を書き直すか、`strict: false` を指定してください。',
};

export function isBarredFromModel(session: Session, step: Step): boolean {
  return isStrict(session, step) && hasQuotedText(step.sentence);
}

/** Every variable but the secrets, which stay as `(name)`. */
export function publicValues({ variables }: Session): Record<string, string> {
  return Object.fromEntries(Object.entries(variables.values).filter(([name]) => !variables.secretNames.includes(name)));
}

/** The sentence as a model or a reviewer may read it. */
export function sharedSentence(session: Session, step: Step): string {
  return session.secrets.hide(bindText(step.sentence, publicValues(session)));
}
