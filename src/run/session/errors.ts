import { ExplainedError, InfrastructureError } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import type { App, Incident } from '../../device/device.ts';

/** The app crashed or stopped responding. It fails the step that was running. */
export class AppFault extends ExplainedError {
  readonly kind: 'crash' | 'anr';
  readonly log?: string;

  constructor(kind: 'crash' | 'anr', summary: Message, log?: string) {
    const words: Record<typeof kind, Message> = {
      crash: { en: `The app crashed: ${summary.en}`, ja: `アプリがクラッシュしました: ${summary.ja}` },
      anr: {
        en: `The app stopped responding (ANR): ${summary.en}`,
        ja: `アプリが応答しなくなりました (ANR): ${summary.ja}`,
      },
    };
    super(words[kind]);
    this.kind = kind;
    this.log = log;
  }
}

export class AppNotStartedError extends ExplainedError {
  constructor(seconds: number) {
    super({
      en: `The app was started, but did not come to the foreground in ${seconds} s.`,
      ja: `アプリを起動しましたが、${seconds} 秒たってもフォアグラウンドに表示されませんでした。`,
    });
  }
}

/** The device returned no UI tree. This is an error, never an empty screen, on which any "not displayed" would pass. */
export class NoUiTreeError extends InfrastructureError {
  constructor(detail?: string) {
    const cause = detail ? ` (${detail})` : '';
    super({
      en: `The device gave no UI tree${cause}, so the screen could not be checked.`,
      ja: `端末から UI ツリーを取得できなかったため${cause}、画面を確認できませんでした。`,
    });
  }
}

export function notInstalled(packageName: string): InfrastructureError {
  return new InfrastructureError({
    en: `${packageName} is not installed on the device. Give its APK with --apk, or name the right package with --app.`,
    ja: `${packageName} が端末にインストールされていません。--apk で APK を渡すか、--app で正しいパッケージ名を指定してください。`,
  });
}

function errorFor({ kind, summary, log }: Incident): Error {
  if (kind !== 'unsupported') return new AppFault(kind, { en: summary, ja: summary }, log);
  return new InfrastructureError({
    en: `This device cannot run the app: ${summary}`,
    ja: `この端末ではアプリを実行できません: ${summary}`,
  });
}

export async function throwOnIncident(app: App, signal: AbortSignal): Promise<void> {
  const incident = await app.takeIncident(signal);
  if (incident) throw errorFor(incident);
}
