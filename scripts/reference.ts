import { writeFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { ACTION_INPUTS, OUTPUTS } from '../src/action/inputs.ts';
import { isFlag } from '../src/cli/flags.ts';
import { createProgram } from '../src/cli/main.ts';
import { systemClock } from '../src/common/clock.ts';
import { shippedPath } from '../src/common/locations.ts';
import { OPTIONS, type Option } from '../src/settings/options.ts';
import { FILE_ONLY } from '../src/settings/project-file.ts';

const EXPLAIN_LINES = `## \`dothen explain --json\`

Use this to try sentences from a script. Send one line of JSON on standard input for each, and read one line back. The answers
come from the rules that a run uses, and never from a model.

\`\`\`text
in   {"do": "Tap \\"Save\\"", "strict": false, "screen": "dump.xml"}
out  {"reading": {"kind": "tap", "label": "Save"}, "result": {"action": "tap", "point": [540, 1200]}}
\`\`\`

A line with only a screen gets \`sentences\`, and a bad line gets \`error\`. A sentence with a screen gets a \`result\`, and \`why\` says
why each element that came close was or was not taken.

| In \`result\` | Meaning |
| --- | --- |
| \`action\` | What would be done, or \`none\` for a condition that is not met. \`already\` is added when there is nothing to do |
| \`guess\` | \`true\` when the touch would be a [guess](matching.md#guesses) |
| \`refuse\` | Why nothing would be done: \`absent\`, \`ambiguous\`, \`disabled\` or \`covered\` |
| \`holds\` | Whether the check is true |
| \`needs\` | The rules cannot decide. \`undecided\` is added when a run would ask no model, as for a strict step |

When \`--app\` or \`app\` in \`dothen.yaml\` names the package, a home screen is not touched and another app's screen proves no
absence, as in a run. Otherwise every screen counts as the app's own.`;

function table(heading: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [heading, heading.map(() => '---'), ...rows].map(line).join('\n');
}

function code(text: string | undefined): string {
  return text ? `\`${text}\`` : '';
}

function settingRow([name, { value, help, byDefault = '', perRun }]: [string, Option]): string[] {
  const limits = [!isFlag(name) && 'Not a flag', perRun && 'Not in `dothen.yaml`'].filter(Boolean);
  return [code(name), code(value), [help, ...limits].join('. '), byDefault];
}

/** Flags that match a setting of the same name are listed without their description. */
function commandSection(command: Command): string {
  const isSetting = (flag: Command['options'][number]): boolean =>
    Object.entries<Option>(OPTIONS).some(
      ([name, { help }]) => flag.name() === name && flag.description.startsWith(help.replaceAll('`', '')),
    );
  const settings = command.options.filter(isSetting).map((flag) => code(flag.long));
  const own = command.options.filter((flag) => !isSetting(flag)).map((flag) => [code(flag.flags), flag.description]);
  const takes = command.name() === 'run' ? 'every setting' : `these settings: ${settings.join(', ')}`;
  return [
    `### \`dothen ${command.name()} ${command.usage()}\``,
    `${command.description()}.${settings.length > 0 ? ` It takes ${takes}.` : ''}`,
    ...(own.length > 0 ? [table(['Flag', 'Meaning'], own)] : []),
  ].join('\n\n');
}

/** The text of docs/reference.md. */
export function reference(): string {
  const { stdin, stdout, stderr } = process;
  const host = { cwd: '.', env: {}, signal: new AbortController().signal, clock: systemClock };
  const { commands } = createProgram({ ...host, stdin, stdout, stderr, language: 'en' }, () => {});
  const inputs = Object.entries<{ help: string; byDefault?: string }>(ACTION_INPUTS);
  return `${[
    '<!-- Written by scripts/reference.ts. -->\n\n# Commands, settings and inputs',
    'Look up a setting, a command or an input of the Action here. `dothen COMMAND --help` shows the same in a terminal.',
    '## Settings',
    'A setting has the same name everywhere: `--step-timeout 20` on the command line, and `step-timeout: 20` in the Action or in\n`dothen.yaml`, which also takes `step_timeout`. A flag or an input overrides the file.',
    "dothen uses the nearest `dothen.yaml` in or above the working folder, within the git checkout. That file's folder is the\nproject's root, and scenarios are named by their path from it.",
    table(['Name', 'Value', 'Meaning', 'Default'], Object.entries<Option>(OPTIONS).map(settingRow)),
    'You can set these only in `dothen.yaml`:',
    table(
      ['Key', 'Meaning'],
      Object.entries(FILE_ONLY).map(([key, { description = '' }]) => [code(key), description]),
    ),
    '## Commands',
    ...commands.map(commandSection),
    EXPLAIN_LINES,
    "## The Action's own inputs",
    table(
      ['Input', 'Meaning', 'Default'],
      inputs.map(([name, { help, byDefault }]) => [code(name), help, code(byDefault)]),
    ),
    "## The Action's outputs",
    table(
      ['Output', 'Value'],
      Object.entries(OUTPUTS).map(([name, help]) => [code(name), help]),
    ),
    '## The library',
    "```js\nimport { run, lint, accept, InputError } from 'dothen';\n\nconst results = await run({ apk: 'app.apk', device: 'embedded' }, { cwd, env, signal, onEvent });\nprocess.exitCode = results.exitCode;\n```",
    'Options have the names of the settings. Bad input rejects with an `InputError`, whose `problems` lists each one.',
  ].join('\n\n')}\n`;
}

if (import.meta.main) await writeFile(shippedPath('docs', 'reference.md'), reference());
