import type { Tool } from '../shell/tool.ts';
import { am } from './am.ts';
import { BASIC_TOOLS } from './basics.ts';
import { cmd, service } from './cmd.ts';
import { dumpsys } from './dumpsys.ts';
import { FILE_TOOLS } from './files.ts';
import { inputTool } from './input.ts';
import { locksettings } from './locksettings.ts';
import { logcat } from './logcat.ts';
import { pidof } from './pidof.ts';
import { pm } from './pm.ts';
import { getprop, setprop } from './properties.ts';
import { screencap } from './screencap.ts';
import { settings } from './settings.ts';
import { TEXT_TOOLS } from './text.ts';
import { uiautomator } from './uiautomator.ts';
import { wm } from './wm.ts';

/** Every command that the device has. Any other is not found. */
export const TOOLS: ReadonlyMap<string, Tool> = new Map(
  Object.entries({
    ...BASIC_TOOLS,
    ...FILE_TOOLS,
    ...TEXT_TOOLS,
    am,
    cmd,
    dumpsys,
    getprop,
    input: inputTool,
    locksettings,
    logcat,
    pidof,
    pm,
    screencap,
    service,
    setprop,
    settings,
    uiautomator,
    wm,
  }),
);
