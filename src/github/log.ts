import { writeFileSync } from 'node:fs';
import { error, info, notice, saveState, setOutput, setSecret, warning } from '@actions/core';
import type { Environment } from '../common/host.ts';
import type { Locale, Message } from '../common/message.ts';
import { sanitizeLines } from '../common/sanitize.ts';
import type { Annotation } from '../report/annotations.ts';

const ANNOTATE = { error, warning, notice };

/** A step's output to the Actions runner. Text is sanitized, so it cannot inject a workflow command. */
export interface Log {
  /** Set again once dothen.yaml or a saved run is read. */
  language: Locale;
  info(text: Message | string): void;
  notice(message: Message): void;
  warn(message: Message): void;
  /** Its file is a path from the workspace. */
  annotate(annotation: Annotation): void;
  /** Replaces this step's job summary. */
  summarize(markdown: string): void;
  output(name: string, value: string | number): void;
  mask(secret: string): void;
  /** The post step reads it as `STATE_name`. */
  saveState(name: string, value: string): void;
}

export function runnerLog(env: Environment, language: Locale): Log {
  const log: Log = {
    language,
    info: (text) => info(sanitizeLines(typeof text === 'string' ? text : text[log.language])),
    notice: (message) => log.annotate({ level: 'notice', title: 'dothen', message: message[log.language] }),
    warn: (message) => log.annotate({ level: 'warning', title: 'dothen', message: message[log.language] }),
    annotate: ({ level, message, title, file, line, column }) =>
      ANNOTATE[level](sanitizeLines(message), { title, file, startLine: line, startColumn: column }),
    summarize: (markdown) => {
      if (env.GITHUB_STEP_SUMMARY) writeFileSync(env.GITHUB_STEP_SUMMARY, markdown);
    },
    output: setOutput,
    mask: setSecret,
    saveState,
  };
  return log;
}
