import { readFileSync } from 'node:fs';
import type { Point } from '../../src/common/geometry.ts';
import type { Input } from '../../src/device/device.ts';
import { decodePng } from '../../src/image/decode.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';

/** Pixels of width for each dot per inch, since every saved screen is 360 dp wide. */
const WIDTH_PER_DPI = 360 / 160;

export function savedFile(name: string): Buffer {
  return readFileSync(new URL(`screens/${name}`, import.meta.url));
}

/** Shows one screen that capture.ts saved. */
export class SavedDevice extends ScriptedDevice {
  readonly touches: Point[] = [];
  screenshots = 0;
  xml: string;
  picture: ReturnType<typeof decodePng>;

  constructor(name: string) {
    super({ draw: () => [] });
    this.xml = savedFile(`${name}.xml`).toString().replaceAll('com.example.pictures', this.packageName);
    this.picture = decodePng(savedFile(`${name}.png`));
    const { width, height } = this.picture;
    this.profile = { ...this.profile, width, height, density: width / WIDTH_PER_DPI };
  }

  override async readTree() {
    await super.readTree();
    return this.xml;
  }

  override async screenshot() {
    this.screenshots += 1;
    return { ...this.picture, data: new Uint8Array(this.picture.data) };
  }

  override async perform(input: Input) {
    if ('point' in input) this.touches.push(input.point);
  }
}
