import { ExplainedError, InfrastructureError } from '../common/errors.ts';
import type { Message } from '../common/message.ts';

const LONGEST_GIST = 400;

/** The device is gone, or no longer answers at all. */
export class DeviceLostError extends InfrastructureError {}

/** One request was cut off or ran out of time, while the device itself still answers. It may have been carried out. */
export class NoAnswerError extends InfrastructureError {}

export class InstallError extends InfrastructureError {
  /** Android's `INSTALL_…` code, when it gave one. */
  readonly code?: string;

  constructor(words: Message, code?: string) {
    super(words);
    this.code = code;
  }
}

/** No text was entered, because of the field. The message never holds the text, which may be a secret. */
export class InputRefusedError extends ExplainedError {}

/** A tool on the device failed, or printed something that it should not. */
export function toolFailed(tool: string, output: string): InfrastructureError {
  const said = gist(output);
  return new InfrastructureError({
    en: `\`${tool}\` failed on the device: ${said || 'it printed nothing'}`,
    ja: `端末で \`${tool}\` が失敗しました: ${said || '出力はありません'}`,
  });
}

/** A tool's complaint on one line, without its stack. */
export function gist(output: string): string {
  const lines = output.split('\n').map((line) => line.trim());
  const said = lines
    .filter((line) => line && !line.startsWith('at '))
    .slice(0, 3)
    .join(' ');
  // The ellipsis lets a secret that is cut in two be recognised.
  return said.length > LONGEST_GIST ? `${said.slice(0, LONGEST_GIST)}…` : said;
}

/** The device answers, but will not take a setting. Booting it again would not help. */
export class SettingRefusedError extends InfrastructureError {}
