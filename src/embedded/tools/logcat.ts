import { LOG_BUFFERS, type LogRecord } from '../android/log.ts';
import { timeFormatter } from '../android/time.ts';
import { numberFrom, type ParsedOptions, parseOptions } from '../shell/options.ts';
import { asText, SILENT_SUCCESS, type Tool } from '../shell/tool.ts';
import { aborted } from '../signals.ts';

const LEVELS = 'VDIWEFS';
const FORMATS = ['threadtime', 'raw', 'epoch', 'year', 'UTC'];
const TIME = '%m-%d %T.%3N';

export const logcat: Tool = async (args, { system, stdout, signal }) => {
  const options = parseOptions(args, '-d -c -s -b= -v= -T= -t= --pid=');
  const buffers = buffersFrom(options);
  if (options.has('-c')) {
    system.log.clear(buffers);
    return SILENT_SUCCESS;
  }
  const { timeZone } = system.configuration;
  const wanted = filterFrom(options);
  const format = formatterFrom(options, timeZone, buffers.length > 1);
  const backlog = since(system.log.read(buffers), options.value('-T') ?? options.value('-t'), timeZone);
  const lines = backlog.filter(wanted).flatMap(format);
  if (options.has('-d') || options.has('-t')) return lines;
  const print = (text: string[]): void => void stdout(asText(text)).catch(() => {});
  print(lines);
  system.log.follow((record) => buffers.includes(record.buffer) && wanted(record) && print(format(record)), signal);
  await aborted(signal);
  return SILENT_SUCCESS;
};

function listed(options: ParsedOptions, name: string): string[] {
  return options.values(name).flatMap((value) => value.split(','));
}

function buffersFrom(options: ParsedOptions): string[] {
  const names = (options.has('-b') ? listed(options, '-b') : ['default']).flatMap((name): readonly string[] => {
    if (name === 'all') return LOG_BUFFERS;
    if (name === 'default') return ['main', 'system', 'crash'];
    if (!LOG_BUFFERS.some((buffer) => buffer === name)) throw new Error(`Unknown buffer '${name}' listed for -b.`);
    return [name];
  });
  return [...new Set(names)];
}

function filterFrom(options: ParsedOptions): (record: LogRecord) => boolean {
  const minLevels = new Map([['*', options.has('-s') ? 'S' : 'V']]);
  for (const spec of options.operands.flatMap((operand) => operand.trim().split(/[\s,]+/))) {
    const [, tag, level = 'V'] = /^([^:]+)(?::([VDIWEFS]))?$/i.exec(spec) ?? [];
    if (!tag) throw new Error(`Invalid filter expression '${spec}'.`);
    minLevels.set(tag, level.toUpperCase());
  }
  const onlyPid = options.has('--pid') ? numberFrom(options.value('--pid')) : undefined;
  return ({ tag, level, pid }) =>
    pid === (onlyPid ?? pid) &&
    LEVELS.indexOf(level) >= LEVELS.indexOf(minLevels.get(tag) ?? minLevels.get('*') ?? 'V');
}

/** `start` is a count of entries, seconds since the epoch, or a time on the device's clock. */
function since(records: LogRecord[], start: string | undefined, timeZone: string): LogRecord[] {
  if (start === undefined) return records;
  if (/^\d+$/.test(start)) return records.slice(-Math.max(Number(start), 1));
  if (/^\d+\.\d+$/.test(start)) return records.filter(({ time }) => time >= Math.round(Number(start) * 1000));
  const match = /^(\d{4}-)?\d\d-\d\d \d\d:\d\d:\d\d\.\d+$/.exec(start);
  if (!match) throw new Error(`-T '${start}' not in time format.`);
  const local = timeFormatter(match[1] ? `%Y-${TIME}` : TIME, timeZone);
  return records.filter(({ time }) => local(time).padEnd(start.length, '0') >= start);
}

/** Every line of a message gets the prefix. With several buffers, each is announced before its first entry. */
function formatterFrom(
  options: ParsedOptions,
  timeZone: string,
  withHeadings: boolean,
): (record: LogRecord) => string[] {
  const formats = listed(options, '-v');
  const unknown = formats.find((format) => !FORMATS.includes(format));
  if (unknown !== undefined) throw new Error(`Invalid parameter '${unknown}' to -v.`);
  const local = timeFormatter(
    formats.includes('year') ? `%Y-${TIME}` : TIME,
    formats.includes('UTC') ? 'UTC' : timeZone,
  );
  const headed = new Set<string>();
  return ({ buffer, time, pid, level, tag, message }) => {
    const stamp = formats.includes('epoch') ? (time / 1000).toFixed(3).padStart(23) : local(time);
    const id = String(pid).padStart(5);
    const prefix = formats.includes('raw') ? '' : `${stamp} ${id} ${id} ${level} ${tag.padEnd(8)}: `;
    const heading = withHeadings && !headed.has(buffer) ? [`--------- beginning of ${buffer}`] : [];
    headed.add(buffer);
    const lines = message.replace(/\n$/, '').split('\n');
    return [...heading, ...lines.map((line) => prefix + line)];
  };
}
