import type { Foreground } from '../device/device.ts';
import { centerOf } from '../screen/bounds.ts';
import { subtree } from '../screen/nodes.ts';
import type { Screen } from '../screen/tree.ts';
import { AppFault } from './faults.ts';
import type { Session } from './session.ts';

/** Ids are the same in every locale. "Wait" comes first because closing System UI restarts it. */
const DISMISS_BUTTONS = ['android:id/aerr_wait', 'android:id/aerr_close'];

/** The app's own error dialog fails the step. Another package's is dismissed and noted. */
export async function handleErrorDialog(
  { packageName, device, deadline, note }: Pick<Session, 'packageName' | 'device' | 'deadline' | 'note'>,
  dialog: NonNullable<Foreground['errorDialog']>,
  screen: Screen,
): Promise<boolean> {
  if (dialog.packageName === packageName) throw new AppFault(dialog.kind, packageName, '');
  const nodes = subtree(screen.top);
  const [button] = DISMISS_BUTTONS.flatMap((id) => nodes.filter((node) => node.id === id));
  if (!button) return false;
  await device.perform({ kind: 'tap', point: centerOf(button.bounds) }, deadline.signal);
  note('notice', {
    en: `Dismissed the system's ${dialog.kind === 'anr' ? 'not-responding' : 'crash'} dialog for ${dialog.packageName}, which is not the app under test.`,
    ja: `テスト対象ではない ${dialog.packageName} の${dialog.kind === 'anr' ? '応答なし' : 'クラッシュ'}ダイアログを閉じました。`,
  });
  // The dialog must be gone before the next look, or its place would be tapped again.
  await deadline.sleep(500);
  return true;
}
