import { centerOf } from '../../common/geometry.ts';
import type { Message } from '../../common/message.ts';
import type { Device, Foreground } from '../../device/device.ts';
import type { Screen } from '../../screen/tree/node.ts';
import { subtree } from '../../screen/tree/node.ts';
import type { Deadline } from './deadline.ts';
import { AppFault } from './errors.ts';

/** Ids are the same in every locale. "Wait" comes first because closing System UI restarts it. */
const DISMISS_BUTTONS = ['android:id/aerr_wait', 'android:id/aerr_close'];
/** The dialog must be gone before the next read, or its place would be tapped again. */
const DISMISSAL_MS = 500;

export interface ErrorDialogContext {
  packageName: string;
  device: Pick<Device, 'perform'>;
  deadline: Deadline;
  notify: (message: Message) => void;
}

/** The app's own error dialog fails the step. Another package's is dismissed and noted. True if it was dismissed. */
export async function dismissErrorDialog(
  dialog: NonNullable<Foreground['errorDialog']>,
  screen: Screen,
  { packageName, device, deadline, notify }: ErrorDialogContext,
): Promise<boolean> {
  if (dialog.packageName === packageName) throw new AppFault(dialog.kind, { en: packageName, ja: packageName }, '');
  const nodes = subtree(screen.top);
  const [button] = DISMISS_BUTTONS.flatMap((id) => nodes.filter((node) => node.id === id));
  if (!button) return false;
  await device.perform({ kind: 'tap', point: centerOf(button.bounds) }, deadline.signal);
  notify({
    en: `Dismissed the system's ${dialog.kind === 'anr' ? 'not-responding' : 'crash'} dialog for ${dialog.packageName}, which is not the app under test.`,
    ja: `テスト対象ではない ${dialog.packageName} の${dialog.kind === 'anr' ? '応答なし' : 'クラッシュ'}ダイアログを閉じました。`,
  });
  await deadline.sleep(DISMISSAL_MS);
  return true;
}
