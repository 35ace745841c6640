import { STATUSES, type Status } from '../events/schema.ts';

/** Worst first, each once. `passed` stands only alone. */
export function orderFindings(findings: readonly (Status | false | undefined)[]): Status[] {
  const found = STATUSES.filter((status) => status !== 'passed' && findings.includes(status));
  return found.length > 0 ? found : ['passed'];
}
