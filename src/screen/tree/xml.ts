import { XMLParser } from 'fast-xml-parser';
import { decodeText } from '../../common/decode.ts';
import { ExplainedError } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface XmlElement {
  tag: string;
  attributes: Attributes;
  children: unknown[];
}

const MAX_DEPTH = 2000;
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const FALSE_BY_DEFAULT =
  / (?:checkable|checked|(?:long-|context-)?clickable|(?:screen-reader-)?focusable|(?:a11y-)?focused|password|scrollable|selected|text-entry-key|dismissable|heading|content-invalid)="false"/g;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  trimValues: false,
  // Only the few attributes that hold words are decoded, and a DOCTYPE can then expand nothing.
  processEntities: false,
  jPath: false,
  maxNestedTags: MAX_DEPTH,
});

/** The root element of a dump, without the text that tools print before and after it. */
export function readDump(dump: string | Uint8Array): XmlElement {
  const text = typeof dump === 'string' ? dump : decodeText(dump);
  const opening = /<(hierarchy|displays)[\s>/]/.exec(text);
  if (!opening) throw unreadable(whatCameInstead(text));
  const closing = `</${opening[1]}>`;
  const end = text.lastIndexOf(closing);
  if (end < 0) throw unreadable({ en: 'it is empty or cut off', ja: '内容が空か、途中で切れています' });
  const [root] = elementsOf(parseXml(text.slice(opening.index, end + closing.length)));
  if (!root) throw unreadable({ en: 'it is empty', ja: '内容が空です' });
  return root;
}

export function elementsOf(items: unknown): XmlElement[] {
  const elements: XmlElement[] = [];
  for (const item of Array.isArray(items) ? items : []) {
    const tag = Object.keys(item).find((key) => key !== ':@' && key !== '#text');
    if (tag) elements.push({ tag, attributes: item[':@'] ?? {}, children: item[tag] });
  }
  return elements;
}

export function unescapeXml(value = ''): string {
  if (!value.includes('&')) return value;
  return value.replace(/&(?:#(\d+|x[\da-f]+)|(amp|lt|gt|quot|apos));/gi, (whole, number?: string, name?: string) => {
    if (name) return ENTITIES[name] ?? whole;
    const code = Number(`0${number}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

export function unreadable(why: Message): ExplainedError {
  return new ExplainedError({
    en: `The UI tree cannot be read: ${why.en}.`,
    ja: `UIツリーを読み取れません: ${why.ja}。`,
  });
}

/** Two attributes in three say only "false". Only inside single quotes could a text hold those very characters. */
function withoutDefaults(xml: string): string {
  return xml.includes("='") ? xml : xml.replace(FALSE_BY_DEFAULT, '');
}

function parseXml(xml: string): unknown {
  try {
    return parser.parse(withoutDefaults(xml));
  } catch (error) {
    const detail = (error instanceof Error ? error.message : String(error)).slice(0, 200);
    throw unreadable({ en: `the XML is malformed (${detail})`, ja: `XMLが壊れています（${detail}）` });
  }
}

function whatCameInstead(text: string): Message {
  const line = JSON.stringify(text.trim().slice(0, 200));
  if (!text.trim()) return { en: 'it is empty', ja: '内容が空です' };
  return { en: `there is only the text ${line}`, ja: `ツリーではなく ${line} というテキストです` };
}
