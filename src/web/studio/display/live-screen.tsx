import { screenLine } from '../../../common/wording/screen-lines.ts';
import type { Frame } from '../../../studio/protocol.ts';
import { say } from '../locale.ts';
import { isReady } from '../state.ts';
import { lineName } from '../statuses.ts';
import { inReadingOrder, onScreenKey } from './keys.ts';
import { outlined, pointedResult } from './marks.ts';
import { mouseOn, press } from './mouse.ts';
import { placed } from './placed.ts';
import { picked, pointed } from './pointing.ts';
import { screenBox, TypingBoxes } from './typing.tsx';

/** The mouse touches points of it. To the keyboard it is a list of the screen's elements. */
function TouchArea({ frame }: { frame: Frame }) {
  const at = pointed.value ? inReadingOrder.value.indexOf(pointed.value) : -1;
  return (
    <div
      ref={screenBox}
      class="touch-area"
      role="listbox"
      tabIndex={0}
      aria-label={say({ en: "The device's screen", ja: '端末の画面' })}
      aria-describedby="mode-hint"
      aria-disabled={!isReady.value}
      aria-activedescendant={at < 0 ? undefined : `element-${at}`}
      onKeyDown={(event) => isReady.value && onScreenKey(frame, event)}
      {...(isReady.value && mouseOn(frame))}
    >
      {inReadingOrder.value.map(({ bounds, summary }, index) => (
        // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus, and names its active option
        <div
          key={index}
          id={`element-${index}`}
          role="option"
          aria-label={say(screenLine(summary))}
          aria-selected={index === at}
          style={placed(frame, bounds)}
        />
      ))}
    </div>
  );
}

function Finger({ frame }: { frame: Frame }) {
  if (!press.value) return null;
  const { from, to = from, isHeld } = press.value;
  return (
    <svg class="finger" data-held={isHeld} viewBox={`0 0 ${frame.width} ${frame.height}`} aria-hidden="true">
      <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
    </svg>
  );
}

function Outlines({ frame }: { frame: Frame }) {
  const all = picked.value ? [picked.value.element.bounds, ...outlined.value] : outlined.value;
  return (
    <>
      {all.map((bounds, index) => (
        <div key={index} class="outline" style={placed(frame, bounds)} />
      ))}
    </>
  );
}

function EarlierScreen({ frame }: { frame: Frame }) {
  const result = pointedResult.value;
  if (!result) return null;
  const line = say(lineName(result.line));
  const seconds = ((result.ms ?? 0) / 1000).toFixed(1);
  return (
    <div class="earlier-screen" data-tone={result.status}>
      <img src={result.picture} alt={say({ en: `The screen at ${line.toLowerCase()}`, ja: `${line}の画面` })} />
      {result.touched && <div class="outline" style={placed(frame, result.touched)} />}
      <p>{`${line} · ${say({ en: `${seconds} s`, ja: `${seconds} 秒` })}`}</p>
    </div>
  );
}

export function LiveScreen({ frame }: { frame: Frame }) {
  return (
    <>
      <img class="live-picture" src={frame.picture} alt="" />
      <TouchArea frame={frame} />
      <Outlines frame={frame} />
      <Finger frame={frame} />
      <TypingBoxes display={frame} />
      <EarlierScreen frame={frame} />
    </>
  );
}
