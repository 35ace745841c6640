import { ExplainedError, InfrastructureError } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import type { App, Incident } from '../../device/device.ts';

/** The app crashed or stopped responding. It fails the step that was running. */
export class AppFault extends ExplainedError {
  readonly kind: 'crash' | 'anr';
  readonly log: string;

  constructor(kind: 'crash' | 'anr', summary: string, log: string) {
    const words: Record<typeof kind, Message> = {
      crash: { en: `The app crashed: ${summary}`, ja: `アプリがクラッシュしました: ${summary}` },
      anr: { en: `The app stopped responding (ANR): ${summary}`, ja: `アプリが応答しなくなりました (ANR): ${summary}` },
    };
    super(words[kind]);
    this.kind = kind;
    this.log = log;
  }
}

/** There was no tree to read, so nothing can be said of the screen, least of all that something is absent. */
export class NoUiTreeError extends InfrastructureError {
  constructor(detail?: string) {
    const cause = detail ? ` (${detail})` : '';
    super({
      en: `The device gave no UI tree${cause}, so the screen could not be checked.`,
      ja: `端末から UI ツリーを取得できなかったため${cause}、画面を確認できませんでした。`,
    });
  }
}

function faultOf({ kind, summary, log }: Incident): Error {
  if (kind !== 'unsupported') return new AppFault(kind, summary, log);
  return new InfrastructureError({
    en: `This device cannot run the app: ${summary}`,
    ja: `この端末ではアプリを実行できません: ${summary}`,
  });
}

export async function throwOnIncident(app: App, signal: AbortSignal): Promise<void> {
  const incident = await app.takeIncident(signal);
  if (incident) throw faultOf(incident);
}
