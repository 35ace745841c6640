import { shellWord } from '../../report/accept-advice.ts';
import type { AcceptCommand } from './command.ts';
import type { Pull } from './pull.ts';
import type { FoundArtifact } from './runs.ts';

/** Where the baselines are. Both come from the workflow's inputs. */
export interface Place {
  /** The project's root, from the repository's. */
  project: string;
  /** From the repository's root too. */
  baselines: string;
  /** The same folder, from the project's root. */
  option: string;
}

function start({ number }: Pull, { project }: Place): string[] {
  return [`gh pr checkout ${number}`, ...(project === '.' ? [] : [`cd ${shellWord(`./${project}`)}`])];
}

function folderFlag({ option }: Place): string {
  return option === 'baselines' ? '' : ` --baselines ${shellWord(option)}`;
}

/** What accepts the same on the author's own machine. */
export function localAccept(
  command: AcceptCommand,
  pull: Pull,
  place: Place,
  artifacts: readonly FoundArtifact[],
): string[] {
  const { verb, scenarios, newOnly, prune } = command;
  const words = [
    ...scenarios.map(shellWord),
    newOnly && '--new-only',
    prune && '--prune',
    verb === 'confirm' && '--confirm',
  ];
  return [
    ...start(pull, place),
    'results=$(mktemp -d)',
    ...artifacts.map(
      ({ runId, name, id }) => `gh run download ${runId} --name ${shellWord(name)} --dir "$results/${id}"`,
    ),
    [`dothen accept --from "$results"${folderFlag(place)}`, ...words].filter(Boolean).join(' '),
    `git add -- ${shellWord(place.option)} && git commit -m 'Accept dothen baselines' && git push`,
  ];
}

export function localRefresh(pull: Pull, place: Place): string[] {
  return [
    ...start(pull, place),
    `git fetch ${shellWord(pull.base.url)} ${shellWord(`refs/heads/${pull.base.name}`)}`,
    `dothen refresh FETCH_HEAD${folderFlag(place)} && git push`,
  ];
}
