import type { Point } from '../common/geometry.ts';
import type { Locale } from '../common/message.ts';
import type { Action, Claim } from '../language/intent.ts';
import { phrase } from '../language/phrase.ts';
import { readAction, readClaim } from '../language/read.ts';
import { type Reading, toReading } from '../language/reading.ts';
import { isScreenAction, planAction } from '../screen/actions/plan.ts';
import { judgeClaim } from '../screen/checks/check.ts';
import { whatIsHere } from '../screen/suggest.ts';
import type { Screen } from '../screen/tree/node.ts';
import type { Glossary, MatchOptions, Plan, Refusal } from '../screen/tree/results.ts';

export interface Question {
  do?: string;
  then?: string;
  strict?: boolean;
  screen?: Screen;
  glossary?: Glossary;
}

/** `already` marks a step that would touch nothing, since the screen is as it asks; `none` is a condition not met. */
export type Result =
  | { action: Action['kind'] | 'none'; point?: [x: number, y: number]; text?: string; already?: true }
  | { refuse: Refusal }
  | { holds: boolean }
  | { needs: 'model' };

export interface Explanation {
  reading: Reading;
  result?: Result;
}

const NEEDS_MODEL: Result = { needs: 'model' };

/** How a sentence is read and, given a screen, what a run would do with it there. No model is asked. */
export function explainSentence(question: Question): Explanation {
  const { screen, strict = false, glossary } = question;
  const options = { strict, glossary };
  if (question.do !== undefined) {
    const action = readAction(question.do);
    return explained(
      toReading(action),
      screen && (action.kind === 'open' ? NEEDS_MODEL : resultOfAction(action, screen, options)),
    );
  }
  const claim = readClaim(question.then ?? '');
  return explained(
    toReading(claim),
    screen && (claim.kind === 'open' ? NEEDS_MODEL : resultOfClaim(claim, screen, options)),
  );
}

/** What is on a screen, as steps to paste into a scenario. */
export function sentencesFor(screen: Screen, language: Locale): string[] {
  const { actions, claims } = whatIsHere(screen);
  const steps = (key: string, intents: readonly (Action | Claim)[]): string[] =>
    intents
      .flatMap((intent) => phrase(intent, language) ?? [])
      .map((sentence) => `- ${key}: ${JSON.stringify(sentence)}`);
  return [...new Set([...steps('do', actions), ...steps('then', claims)])];
}

function explained(reading: Reading, result: Result | undefined): Explanation {
  return result ? { reading, result } : { reading };
}

function resultOfClaim(claim: Claim, screen: Screen, options: MatchOptions): Result {
  const { outcome } = judgeClaim(claim, screen, options);
  return outcome === 'needs-model' ? NEEDS_MODEL : { holds: outcome === 'holds' };
}

function resultOfAction(action: Action, screen: Screen, options: MatchOptions): Result {
  if (action.kind === 'compound') {
    // Only the first part meets this screen.
    return action.parts[0] ? resultOfAction(action.parts[0], screen, options) : NEEDS_MODEL;
  }
  if (action.kind === 'conditional') {
    const condition = resultOfClaim(action.condition, screen, options);
    if (!('holds' in condition)) return condition;
    return condition.holds ? resultOfAction(action.action, screen, options) : { action: 'none' };
  }
  if (!isScreenAction(action)) return { action: action.kind };
  const plan = planAction(action, screen, options);
  if (plan.outcome === 'needs-model') return NEEDS_MODEL;
  if (plan.outcome === 'refuse') return { refuse: plan.reason };
  if (plan.outcome === 'already') return { action: action.kind, already: true };
  const { x, y } = startOf(plan);
  return { action: action.kind, point: [x, y], ...(action.kind === 'input' && { text: action.text }) };
}

function startOf(plan: Extract<Plan, { outcome: 'touch' | 'clipped' | 'stroke' }>): Point {
  return plan.outcome === 'stroke' ? plan.stroke.from : plan.point;
}
