import { ExplainedError, InfrastructureError } from '../common/errors.ts';
import type { Message } from '../common/message.ts';

const MAX_SUMMARY_LENGTH = 400;

/** The device is gone, or no longer answers at all. */
export class DeviceLostError extends InfrastructureError {}

/** A request was interrupted or timed out although the device is still reachable. It may have been executed. */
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
  const summary = summarizeOutput(output);
  return new InfrastructureError({
    en: `\`${tool}\` failed on the device: ${summary || 'it printed nothing'}`,
    ja: `端末で \`${tool}\` が失敗しました: ${summary || '出力はありません'}`,
  });
}

/** The first lines of a tool's output on one line, without stack frames. */
export function summarizeOutput(output: string): string {
  const lines = output.split('\n').map((line) => line.trim());
  const summary = lines
    .filter((line) => line && !line.startsWith('at '))
    .slice(0, 3)
    .join(' ');
  // The ellipsis lets redaction recognise a truncated secret.
  return summary.length > MAX_SUMMARY_LENGTH ? `${summary.slice(0, MAX_SUMMARY_LENGTH)}…` : summary;
}

/** The device is reachable but rejects a setting. Rebooting would not help. */
export class SettingRefusedError extends InfrastructureError {}
