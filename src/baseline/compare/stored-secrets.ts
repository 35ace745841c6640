// A stored screen may show a secret: version 1 missed some, and a value may have become a secret since.

import { type Bounds, boundsOf } from '../../common/geometry.ts';
import { findChanges } from '../../image/compare.ts';
import type { Picture } from '../../image/picture.ts';
import { blackOut, sameSize } from '../../image/pixels.ts';
import { groupsOfSecrets } from '../../secrets/groups.ts';
import { PLACEHOLDER } from '../../secrets/secrets.ts';
import type { Redaction } from '../checkpoint.ts';
import type { StoredScreen } from '../store/format.ts';
import { areaAt, BUILT_IN_MASKS, boundsAt } from './masks/area.ts';

const QUOTED = /"((?:[^"\\]|\\.)*)"/g;
const FROM_ID = /(?<= id=).*/;
/** What version 1 wrote for a secret that a field had reformatted or cut, with any of the secret that followed. */
const UNNAMED_PLACEHOLDER = /\(secret\)\w*/g;
/** These may show a secret that is not in the screen's text. */
const MASKS_OUTSIDE_TEXT: readonly string[] = [BUILT_IN_MASKS.bars, BUILT_IN_MASKS.keyboard, BUILT_IN_MASKS.toast];

export interface StoredSide {
  screen: StoredScreen;
  text?: string;
  isVersion1: boolean;
}

export interface RedactedSide extends Omit<StoredSide, 'isVersion1'> {
  /** Makes the stored picture fit for a report. Absent when it can be shown as it is. */
  redactPicture?: (stored: Picture, actual: Picture) => Picture;
}

/** The stored side of a comparison, with secrets hidden as they are in the capture. */
export function redactStored(stored: StoredSide, actualText: string, redaction: Redaction | undefined): RedactedSide {
  if (!redaction) return stored;
  const text = stored.text && hideInStoredText(stored.text, actualText, redaction.secrets);
  const holdsSecret = text !== stored.text;
  // A picture that has its own black boxes is compared whole, so that a box that moves or grows is a change.
  if (!holdsSecret && !(stored.isVersion1 && redaction.isExposed)) return stored;

  const { areas } = stored.screen;
  const known = [...redaction.areas, ...areas.filter(({ mask }) => MASKS_OUTSIDE_TEXT.includes(mask)).map(boundsAt)];
  // A stored text does not say whether it is a dialog's, so that is assumed unless it is much like the capture's.
  const mayShowElsewhere = holdsSecret || redaction.hasBackdrop || !sharesMostLines(text, actualText);
  return {
    text,
    screen: { ...stored.screen, areas: [...areas, ...redaction.areas.map((area) => areaAt('secret', area))] },
    redactPicture: (picture, actual) =>
      blackOut(picture, [...known, ...(mayShowElsewhere ? differingArea(picture, actual, known) : [])]),
  };
}

/** Only quoted words and ids are searched, in the lines that differ, since a role or a resource id may be spelt like a secret. */
export function hideInStoredText(stored: string, actual: string, secrets: Redaction['secrets']): string {
  const actualLines = new Set(actual.split('\n'));
  const placeholders = [...new Set(actual.match(PLACEHOLDER))];
  const groups = groupsOfSecrets(
    Array.from(stored.matchAll(QUOTED), ([, words = '']) => words),
    secrets,
  );
  const hideLine = (line: string): string => {
    if (actualLines.has(line)) return line;
    const inWords = line.replace(QUOTED, (_quoted, words: string) => `"${groups.get(words) ?? secrets.hide(words)}"`);
    const hidden = inWords.replace(FROM_ID, (rest) => secrets.hide(rest));
    const named = [inWords, hidden].flatMap((one) =>
      placeholders.map((name) => one.replace(UNNAMED_PLACEHOLDER, name)),
    );
    return named.find((one) => actualLines.has(one)) ?? hidden.replace(UNNAMED_PLACEHOLDER, '(secret)');
  };
  return stored.split('\n').map(hideLine).join('\n');
}

/** One box around all that differs. Outside it, the stored picture shows only what the capture shows. */
function differingArea(stored: Picture, actual: Picture, ignored: readonly Bounds[]): Bounds[] {
  if (!sameSize(stored, actual)) return [boundsOf(stored)];
  const changes = findChanges(stored, actual, ignored);
  return changes ? [changes.box] : [];
}

function sharesMostLines(stored: string | undefined, actual: string): boolean {
  const actualLines = new Set(actual.split('\n'));
  const lines = stored?.split('\n').filter(Boolean) ?? [];
  return lines.filter((line) => actualLines.has(line)).length * 2 > lines.length;
}
