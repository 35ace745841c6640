import type { Namespace } from '../android/properties.ts';
import type { AndroidSystem } from '../android/system.ts';
import { required } from '../shell/options.ts';
import { type Outcome, SILENT_SUCCESS, type Tool } from '../shell/tool.ts';
import { serviceCommand } from './service-command.ts';

/** Makes the framework follow the stored font scale and rotation. With auto-rotate on, the device stands upright. */
export function applySettings(system: AndroidSystem): Promise<void> {
  const stored = (key: string): number => Number(system.settings.system.get(key));
  const rotation = stored('accelerometer_rotation') === 1 ? 0 : stored('user_rotation');
  return system.configure({
    fontScale: stored('font_scale') > 0 ? stored('font_scale') : 1,
    rotation: [1, 2, 3].includes(rotation) ? rotation : 0,
  });
}

function isNamespace(name: string): name is Namespace {
  return ['global', 'secure', 'system'].includes(name);
}

function inNamespace(action: (store: Map<string, string>, args: string[]) => Outcome): Tool {
  return async ([namespace = '', ...args], { system }) => {
    if (!isNamespace(namespace)) return { err: [`Invalid namespace '${namespace}'`], exit: 255 };
    const outcome = action(system.settings[namespace], args);
    if (namespace === 'system') await applySettings(system);
    return outcome;
  };
}

export const settings = serviceCommand({
  get: inNamespace((store, [key]) => [store.get(required(key, 'a key')) ?? 'null']),
  put: inNamespace((store, [key, value]) => {
    store.set(required(key, 'a key'), required(value, 'a value'));
    return SILENT_SUCCESS;
  }),
  delete: inNamespace((store, [key]) => [`Deleted ${Number(store.delete(required(key, 'a key')))} rows`]),
  list: inNamespace((store) => [...store].map(([key, value]) => `${key}=${value}`).sort()),
});
