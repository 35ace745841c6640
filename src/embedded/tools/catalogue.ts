import type { Tool } from '../shell/tool.ts';
import { awaitIdle } from './await-idle.ts';
import { BASIC_TOOLS } from './basics.ts';
import { cmd, cmdFor, service } from './cmd.ts';
import { dumpsys } from './dumpsys.ts';
import { FILE_TOOLS } from './files.ts';
import { logcat } from './logcat.ts';
import { content } from './media.ts';
import { svc } from './network.ts';
import { pidof } from './pidof.ts';
import { getprop, setprop } from './properties.ts';
import { screencap } from './screencap.ts';
import { TEXT_TOOLS } from './text.ts';
import { uiautomator } from './uiautomator.ts';

/** Every command that the device has. Any other is not found. */
export const TOOLS: ReadonlyMap<string, Tool> = new Map(
  Object.entries({
    ...BASIC_TOOLS,
    ...FILE_TOOLS,
    ...TEXT_TOOLS,
    am: cmdFor('activity'),
    appops: cmdFor('appops'),
    'await-idle': awaitIdle,
    cmd,
    content,
    dumpsys,
    getprop,
    ime: cmdFor('input_method'),
    input: cmdFor('input'),
    locksettings: cmdFor('lock_settings'),
    logcat,
    pidof,
    pm: cmdFor('package'),
    screencap,
    service,
    setprop,
    settings: cmdFor('settings'),
    svc,
    uiautomator,
    wm: cmdFor('window'),
  }),
);
