import { describe, expect, it } from 'vitest';
import { redactEvent } from '../../src/events/redact.ts';
import type { UntimedEvent } from '../../src/events/schema.ts';
import { Secrets } from '../../src/secrets/secrets.ts';
import { changedCheckpoint, runEvents, step } from '../support/events.ts';

function secretsOf(value: string): Secrets {
  const secrets = new Secrets();
  secrets.add('pin', value);
  return secrets;
}

const finished = (result: object) =>
  ({ type: 'step-finished', scenario: '1.yaml', attempt: 1, index: 0, step: result }) as UntimedEvent;

describe('redacting an event', () => {
  it('hides a secret in a new field, however deep, even one named like a safe field', () => {
    const withPin = (pin: string) => finished({ ...step(), read: `code ${pin}`, rows: [{ file: pin, cells: [pin] }] });
    expect(redactEvent(withPin('4821'), secretsOf('4821'))).toEqual(withPin('(pin)'));
  });

  it("tells a step's `actual`, which is text, from a checkpoint's, which is a path", () => {
    const checkpoint = changedCheckpoint({ actual: 'evidence/a/1/001.png' });
    const event: UntimedEvent = { type: 'checkpoint', scenario: '1.yaml', attempt: 1, checkpoint };
    expect(redactEvent(event, secretsOf('1'))).toEqual(event);
    expect(redactEvent(finished(step({ actual: '1' })), secretsOf('1'))).toEqual(finished(step({ actual: '(pin)' })));
  });

  it.each(['1', 'passed', 'changed', 'rule', 'en', 'png', 'emulator', 'finished', 'yaml'])(
    'leaves paths, statuses and enums whole when the secret is %s',
    (value) => {
      const steps = [step({ picture: 'evidence/a/1/001.png' })];
      const events = runEvents([{ file: 'scenarios/1.yaml', steps, checkpoints: [changedCheckpoint()] }]);
      expect(events.map((event) => redactEvent(event, secretsOf(value)))).toEqual(events);
    },
  );
});
