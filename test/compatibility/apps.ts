// The screens that the baselines in v1/ were accepted on. By default, each must stay as it is drawn here.
import { ScriptedDevice } from '../support/scripted-device.ts';
import { button, field, header, list, row, type TreeNode, text, toggle, view } from '../support/trees.ts';

/** What has been done since the app started. */
interface Used {
  /** The words under each tap. */
  taps: string[];
  typed: string;
}

type Page = (used: Used) => TreeNode[];

/** An app that shows the page which `app://NAME` last opened. */
function appOf(pages: Record<string, Page>, onTap?: (words: string, device: ScriptedDevice) => void): ScriptedDevice {
  let used: Used = { taps: [], typed: '' };
  return new ScriptedDevice({
    draw: ({ log }) => {
      const name = log.findLast((line) => line.startsWith('open app://'))?.slice('open app://'.length);
      return pages[name ?? '']?.(used) ?? [text('Start')];
    },
    onInput: (input, words, device) => {
      if (input.kind === 'text') used.typed = input.text;
      if (input.kind !== 'tap') return;
      used.taps.push(words);
      onTap?.(words, device);
    },
    onColdStart: () => {
      used = { taps: [], typed: '' };
    },
  });
}

export const SHOP_TEXTS = { price: '¥1,200', date: '2026年6月15日', stock: '残り 3 点', chart: 'Sales this week' };

/** The app of v1/shop and v1/saved-run. */
export function shopApp(changes: Partial<typeof SHOP_TEXTS> = {}): ScriptedDevice {
  const { price, date, stock, chart } = { ...SHOP_TEXTS, ...changes };
  const pages: Record<string, Page> = {
    login: ({ taps, typed }) =>
      taps.includes('ログイン')
        ? [header('ホーム'), text(typed), text(date), text(price), text('広告 1', { id: 'banner' })]
        : [field(typed, { hint: 'ユーザー名' }), button('ログイン')],
    order: ({ taps, typed }) =>
      taps.includes('Place order')
        ? [header('Thank you'), text(typed), row(text('Total'), text(price))]
        : [header('Checkout'), field(typed, { hint: 'Name' }), button('Place order')],
    map: ({ taps }) => (taps.length > 0 ? [header('Tokyo store')] : [header('Stores'), view({ height: 1500 })]),
    chart: () => [header('Report'), text(chart)],
    stock: () => [header('在庫'), text(stock), button('削除')],
  };
  return appOf(pages, (words, device) => {
    if (words === '削除') device.crash('java.lang.IllegalStateException: no such item');
  });
}

/** Each key names a scenario of v1/loose-matches, and its page. The value is the text that its step meets. */
export const LOOSE_TEXTS = {
  welcome: 'Welcome back, Taro',
  order: 'ご注文を受け付けました',
  backup: 'Backup to cloud',
  password: 'Change password',
  lists: 'Expandable Lists',
  hint: 'Email address',
  absent: 'Item 10',
  count: 'Sale ends today',
  rows: 'Recent orders',
  toggle: 'Sync over Wi-Fi',
  wait: 'Upload complete',
  conditional: 'Skip for now',
  flow: 'Continue as guest',
};

/** The app of v1/loose-matches. A changed text may be a list, to put several nodes where the one was. */
export function looseApp(changes: Partial<Record<keyof typeof LOOSE_TEXTS, string | string[]>> = {}): ScriptedDevice {
  const texts = { ...LOOSE_TEXTS, ...changes };
  const each = (name: keyof typeof texts, draw: (words: string) => TreeNode) =>
    [texts[name]].flat().map((words) => draw(words));
  const link = (words: string) => text(words, { clickable: true });
  // The page after a tap does not repeat the text, so changing the text leaves the checkpoint as it was.
  const leadsOn =
    (name: keyof typeof texts, draw: (words: string) => TreeNode): Page =>
    ({ taps }) =>
      taps.length > 0 ? [text('Done')] : [...each(name, draw), button('Help')];
  return appOf({
    welcome: () => each('welcome', text),
    order: () => each('order', text),
    backup: leadsOn('backup', button),
    password: leadsOn('password', link),
    lists: leadsOn('lists', link),
    hint: ({ typed }) => [...each('hint', (hint) => field(typed, { hint })), field({ hint: 'Nickname' })],
    absent: () => each('absent', text),
    count: () => [list(...each('count', text), text('New arrivals'), ...each('count', text))],
    rows: () => [...each('rows', header), list(text('Tea'), text('Milk'), text('Rice'))],
    toggle: ({ taps }) => [...each('toggle', (words) => toggle(words, { checked: taps.length > 0 })), toggle('Sound')],
    wait: () => [text('Photos'), ...each('wait', text)],
    conditional: leadsOn('conditional', button),
    flow: leadsOn('flow', button),
  } satisfies Record<keyof typeof texts, Page>);
}
