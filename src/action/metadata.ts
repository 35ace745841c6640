import { stringify } from 'yaml';
import { OPTIONS, type Option } from '../settings/options.ts';
import { ACTION_INPUTS, OUTPUTS } from './inputs.ts';

const FORMAT_HINTS = { list: 'With commas or line ends between them', lines: 'One a line', flag: '`true` or `false`' };

/** The default is only described, since a real default would override dothen.yaml. */
function fromOption({ kind, help, byDefault }: Option): { description: string } {
  const form = kind === 'text' || kind === 'number' ? undefined : FORMAT_HINTS[kind];
  return { description: [help, form, byDefault && `Default: ${byDefault}`].filter(Boolean).join('. ') };
}

/** The text of action.yml. */
export function actionMetadata(): string {
  const options = Object.entries<Option>(OPTIONS).map(([name, option]) => [name, fromOption(option)]);
  const own = Object.entries<{ help: string; byDefault?: string }>(ACTION_INPUTS).map(([name, { help, byDefault }]) => [
    name,
    { description: help, default: byDefault },
  ]);
  const metadata = {
    name: 'dothen',
    description: 'Run plain-sentence Android UI scenarios on an emulator and gate the pull request on them',
    branding: { icon: 'smartphone', color: 'green' },
    inputs: Object.fromEntries([...options, ...own]),
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])),
    runs: { using: 'node24', main: 'dist/action.js', post: 'dist/action.js' },
  };
  return `# Written by scripts/write-action.ts.\n${stringify(metadata, { lineWidth: 0, singleQuote: true })}`;
}
