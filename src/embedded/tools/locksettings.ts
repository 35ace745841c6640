import { required } from '../shell/options.ts';
import { serviceCommand } from './service-command.ts';

const KEY = 'lockscreen.disabled';

export const locksettings = serviceCommand({
  'get-disabled': (_args, { system }) => [String(system.settings.secure.get(KEY) === '1')],
  'set-disabled': ([value], { system }) => {
    const disabled = required(value, 'true or false') === 'true';
    system.settings.secure.set(KEY, disabled ? '1' : '0');
    return [`Lock screen disabled set to ${disabled}`];
  },
});
