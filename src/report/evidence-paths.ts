import type { CheckpointResult, RunEvent } from '../events/schema.ts';

/** The event with each path to its evidence replaced, or dropped where `change` returns undefined. */
export function mapEvidence(event: RunEvent, change: (path: string) => string | undefined): RunEvent {
  const to = (path: string | undefined): string | undefined => (path === undefined ? undefined : change(path));
  if (event.type === 'step-finished') {
    const { picture, tree, treeXml, appLog, stack } = event.step;
    const files = { picture: to(picture), tree: to(tree), treeXml: to(treeXml), appLog: to(appLog), stack: to(stack) };
    return { ...event, step: { ...event.step, ...files } };
  }
  const mapPictures = (checkpoint: CheckpointResult): CheckpointResult => {
    const { baseline, actual, diff } = checkpoint;
    return { ...checkpoint, baseline: to(baseline), actual: to(actual), diff: to(diff) };
  };
  if (event.type === 'checkpoint') return { ...event, checkpoint: mapPictures(event.checkpoint) };
  if (event.type === 'scenario-finished' && event.repeat) {
    const variations = event.repeat.variations.map((variation) => ({
      ...variation,
      checkpoint: variation.checkpoint && mapPictures(variation.checkpoint),
    }));
    return { ...event, repeat: { ...event.repeat, variations } };
  }
  if (event.type !== 'attempt-finished') return event;
  return { ...event, result: { ...event.result, lastPicture: to(event.result.lastPicture) } };
}
