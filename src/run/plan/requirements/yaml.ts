import { InputError } from '../../../common/errors.ts';
import type { Message } from '../../../common/message.ts';
import { hasErrors, isMapping, type YamlFile, type YamlNode } from '../../../yaml/document.ts';
import { parseYaml } from '../../../yaml/load.ts';
import {
  type Entry,
  hasIdShape,
  isIdHeading,
  isIdOrNumber,
  isTitleHeading,
  mayBeWord,
  type ReadList,
  seriesOf,
  splitLeadingId,
} from './entries.ts';

const LIST_KEY = /^(?:(?:sub[_-]?)?requirements|reqs|children|items|要件(?:一覧)?)$/iu;
const ABOUT_KEY = /^(?:version|project|product|updated|date|author|owner|status|notes?|meta(?:data)?|\$schema)$/iu;

const NO_ID: Message = {
  en: 'This item has no "id". Write it as in "- { id: REQ-1, title: Sign in }".',
  ja: 'この項目には「id」がありません。「- { id: REQ-1, title: ログイン }」のように書いてください。',
};

/** What else is in a key's mapping. */
interface Siblings {
  hasIds: boolean;
  hasGroups: boolean;
  /** A key such as `requirements`, beside which other keys describe the list. */
  hasList: boolean;
}

function groupOrRequirement(id: string): Message {
  return {
    en: `"${id}" has no title, and is counted as one requirement. If it is a group, list its requirements as "- id: …".`,
    ja: `「${id}」には title がなく、1 件の要件として数えます。グループであれば、中の要件を「- id: …」の形で書いてください。`,
  };
}

function membersOf(node: YamlNode): [string, YamlNode][] {
  return [...(node.children ?? [])].map(([key, child]) => [String(key), child]);
}

function textOf(node: YamlNode | undefined): string {
  return typeof node?.value === 'string' ? node.value.trim() : '';
}

function fieldOf(node: YamlNode, isName: (key: string) => boolean): string {
  return textOf(membersOf(node).find(([key, child]) => isName(key) && textOf(child))?.[1]);
}

function titleOf(node: YamlNode): string {
  const [title, name] = ['title', 'name'].map((key) => textOf(node.children?.get(key)));
  return textOf(node) || title || name || fieldOf(node, isTitleHeading);
}

/** Whether there is anything below the node that can only be a requirement. */
function holdsIds(node: YamlNode): boolean {
  return membersOf(node).some(([key, child]) => {
    if (Array.isArray(node.value)) return splitLeadingId(textOf(child)) !== undefined || holdsIds(child);
    const isList = LIST_KEY.test(key) && child.children !== undefined;
    return isList || isIdHeading(key) || isIdOrNumber(key) || holdsIds(child);
  });
}

/** Collects the entries of lists and mappings, however deeply they are grouped. */
class YamlReader {
  readonly entries: Entry[] = [];
  readonly warnings: ReadList['warnings'] = [];
  readonly #yaml: YamlFile;

  constructor(yaml: YamlFile) {
    this.#yaml = yaml;
  }

  read(node: YamlNode, doubt?: Entry['doubt']): void {
    if (!Array.isArray(node.value)) this.#readMapping(node, doubt);
    else for (const [, item] of membersOf(node)) this.#readItem(item, doubt);
  }

  #readItem(item: YamlNode, doubt: Entry['doubt']): void {
    const text = textOf(item);
    if (text) {
      const found = splitLeadingId(text);
      const { id, title } = found && /^\S+\s/u.test(text) && !mayBeWord(found.id) ? found : { id: text, title: '' };
      if (!doubt || hasIdShape(id)) this.#add(item, id, title, doubt);
    } else if (holdsIds(item) && !membersOf(item).some(([key, id]) => isIdHeading(key) && !textOf(id))) {
      this.read(item, doubt);
    } else if (!doubt) {
      throw new InputError({ ...this.#yaml.placeAtOffset(item.offset), message: NO_ID });
    }
  }

  #readMapping(node: YamlNode, doubt: Entry['doubt']): void {
    const id = fieldOf(node, isIdHeading);
    if (id) {
      this.#readRequirement(node, id, doubt);
      return;
    }
    const members = membersOf(node);
    const hasGroups = members.some(([key, child]) => !isIdOrNumber(key) && this.#isGroup(child));
    const siblings = {
      hasGroups,
      hasList: members.some(([key, child]) => LIST_KEY.test(key) && child.children),
      hasIds: hasGroups || members.some(([key]) => isIdOrNumber(key)),
    };
    for (const [key, child] of members) {
      if (isIdOrNumber(key)) this.#readRequirement(child, key, doubt);
      else if (LIST_KEY.test(key) && child.children) this.read(child, doubt);
      else if (this.#isGroup(child)) this.#readGroup(key, child, doubt);
      else if (!doubt) this.#readWordKey(key, child, siblings);
    }
  }

  /** In `login: { title: Sign in, tests: [TC-1] }`, the key is the id and the list is a detail. */
  #isGroup(node: YamlNode): boolean {
    const isDetail = ([key, child]: [string, YamlNode]): boolean =>
      !isIdHeading(key) &&
      !isIdOrNumber(key) &&
      !LIST_KEY.test(key) &&
      (Array.isArray(child.value) ? !membersOf(child).some(([, item]) => holdsIds(item)) : !holdsIds(child));
    return holdsIds(node) && !(node.children?.has('title') && membersOf(node).every(isDetail));
  }

  #readGroup(key: string, node: YamlNode, doubt: Entry['doubt']): void {
    const isClear = membersOf(node).some(([name]) => LIST_KEY.test(name) || isIdHeading(name) || isIdOrNumber(name));
    if (!isClear && node.children?.has('title')) this.#add(node, key, titleOf(node), 'wording');
    this.read(node, doubt);
  }

  /** A key that has no digit and no ids below it. */
  #readWordKey(key: string, child: YamlNode, { hasIds, hasGroups, hasList }: Siblings): void {
    if ((hasIds && isTitleHeading(key)) || (hasList && !isMapping(child.value))) return;
    if (Array.isArray(child.value)) {
      this.read(child, hasGroups ? 'wording' : undefined);
      return;
    }
    const isAbout = hasIds && ABOUT_KEY.test(key);
    if (isAbout && hasGroups) return;
    const isDoubtful = isAbout || hasList || (hasGroups && !child.children);
    const { title, line } = this.#add(child, key, titleOf(child), isDoubtful ? 'wording' : undefined);
    if (!isDoubtful && !title && child.children?.size) this.warnings.push({ line, message: groupOrRequirement(key) });
  }

  #readRequirement(node: YamlNode, id: string, doubt: Entry['doubt']): void {
    const own = this.#add(node, id, titleOf(node), doubt);
    const mayBeGroup = !hasIdShape(id) || mayBeWord(id);
    const count = this.entries.length;
    const below = mayBeGroup ? doubt : 'nested';
    if (Array.isArray(node.value)) this.read(node, holdsIds(node) ? below : 'nested');
    else this.#readFields(node, below, doubt);
    const isOtherSeries = (entry: Entry): boolean =>
      hasIdShape(entry.id) && seriesOf(entry.id) !== seriesOf(id) && (mayBeGroup || !entry.doubt);
    if (this.entries.slice(count).some(isOtherSeries)) own.doubt ??= 'wording';
  }

  /** The requirements below another: as keys, in a list such as `children`, or in a field that may hold only details. */
  #readFields(node: YamlNode, asKey: Entry['doubt'], inList: Entry['doubt']): void {
    for (const [key, child] of membersOf(node)) {
      if (hasIdShape(key)) this.#readRequirement(child, key, asKey);
      else if (LIST_KEY.test(key) && child.children) this.read(child, inList);
      else if (membersOf(child).some(([name, item]) => hasIdShape(name) || holdsIds(item))) this.read(child, 'nested');
    }
  }

  #add(node: YamlNode, id: string, title: string, doubt: Entry['doubt']): Entry {
    const entry = { id, title, line: this.#yaml.placeAtOffset(node.offset).line, doubt };
    this.entries.push(entry);
    return entry;
  }
}

export function readYamlList(text: string, file: string): ReadList {
  const { yaml, problems } = parseYaml(text, file);
  if (!yaml || hasErrors(problems)) throw new InputError(...problems.slice(0, 100));
  const reader = new YamlReader(yaml);
  reader.read(yaml.root);
  return { entries: reader.entries, warnings: reader.warnings, text: text.replace(/(?:^|[ \t])#.*/gmu, '') };
}
