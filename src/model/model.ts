import { ExplainedError } from '../common/errors.ts';
import type { ModelUsage } from '../events/schema.ts';
import type { Picture } from '../image/picture.ts';
import type { Action } from '../language/intent.ts';
import type { Screen } from '../screen/tree/node.ts';

/** A screen as the model sees it. The caller has removed every secret from both parts. */
export interface ModelView {
  screen: Screen;
  picture: Picture;
}

export interface ActRequest {
  sentence: string;
  /** The scenario's earlier sentences. */
  history: string[];
  /** What has been done for this sentence so far, and each result. */
  turns: { sentence: string; result: string }[];
  view: ModelView;
  /** A secret has no value here. The model types one as `(name)`. */
  variables: { name: string; value?: string }[];
  /** The sentence names a target that is not in the tree: the model may find it in the picture, and do nothing else. */
  findOnly: boolean;
}

export type ActReply =
  /** The target resolves to a node of the view's screen, or is a point inside it. */
  { kind: 'action'; action: Action; reason: string } | { kind: 'done' | 'cannot'; reason: string };

export interface JudgeRequest {
  expectations: { sentence: string; votes: number }[];
  history: string[];
  view: ModelView;
  /** The screen before the last action, when an expectation is about a change. */
  before?: ModelView;
}

export interface Judgement {
  verdict: 'pass' | 'fail' | 'unsure';
  /** The evidence, in the model's words. */
  reason: string;
}

/** The model gave no usable answer. The message says why. */
export class ModelUnavailableError extends ExplainedError {}

export interface Model {
  readonly name: string;
  act(request: ActRequest, signal: AbortSignal): Promise<ActReply>;
  /** One judgement for each expectation, in order. */
  judge(request: JudgeRequest, signal: AbortSignal): Promise<Judgement[]>;
  usage(): ModelUsage;
}
