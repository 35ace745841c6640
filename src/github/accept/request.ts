import { z } from 'zod';
import { commandWords } from './command.ts';

export const ACCEPT_LABEL = 'dothen-accept';

/** What somebody asked for on a pull request. Nothing about them has been checked yet. */
export interface Request {
  pull: number;
  user: string;
  /** When, by GitHub's clock. */
  at: number;
  words: string[];
  /** Only with the label: the head as it was when the label went on. */
  labelledHead?: string;
}

const time = z.iso.datetime({ offset: true }).transform(Date.parse);
const user = z.object({ login: z.string() });

// An edited comment is left out, since someone other than its author may have edited it.
const commented = z.object({
  action: z.literal('created'),
  issue: z.object({ number: z.number(), pull_request: z.object({}) }),
  comment: z.object({ body: z.string(), user, created_at: time }),
});

const labelled = z.object({
  action: z.literal('labeled'),
  label: z.object({ name: z.literal(ACCEPT_LABEL) }),
  sender: user,
  pull_request: z.object({ number: z.number(), updated_at: time, head: z.object({ sha: z.string() }) }),
});

/** Undefined for an event that asks nothing of us, such as another label or an ordinary comment. */
export function requestIn(payload: unknown): Request | undefined {
  const { data: label } = labelled.safeParse(payload);
  if (label) {
    const { number, updated_at: at, head } = label.pull_request;
    return { pull: number, user: label.sender.login, at, words: ['accept'], labelledHead: head.sha };
  }
  const { data } = commented.safeParse(payload);
  const words = data && commandWords(data.comment.body);
  return words && { pull: data.issue.number, user: data.comment.user.login, at: data.comment.created_at, words };
}
