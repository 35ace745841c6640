import { describe, expect, it } from 'vitest';
import { applyBug, BUG_KINDS, findBug, listBugs } from '../../samples/bugs.ts';
import { buildSampleApp } from '../../samples/build.ts';
import { readSources } from '../../samples/tools/sources.ts';
import { InputError } from '../../src/common/errors.ts';
import { shippedPath } from '../../src/common/locations.ts';

const app = await readSources(shippedPath('samples', 'app'));
const bugs = listBugs();

describe('the buggy builds', () => {
  it.each(bugs)('$name applies, and names a screen of the app', (bug) => {
    expect(applyBug(app, bug)).not.toEqual(app);
    expect([...app.keys()]).toContain(`res/layout/${bug.screen}.xml`);
  });

  it('are all different, and cover every kind', () => {
    expect(new Set(bugs.map((bug) => [...applyBug(app, bug).values()].join())).size).toBe(bugs.length);
    expect(new Set(bugs.map((bug) => bug.kind))).toEqual(new Set(BUG_KINDS));
  });

  it('can be combined', () => {
    const text = [...['wrong-digit', 'changed-label'].map(findBug).reduce(applyBug, app).values()].join();
    expect(text).toContain('{7000,');
    expect(text).toContain('いらっしゃいませ');
  });

  it('refuses a patch that no longer fits, or changes nothing', () => {
    const bug = findBug('wrong-digit');
    expect(() => applyBug(applyBug(app, bug), bug)).toThrow(/wrong-digit\.patch: .*Catalog\.java/);
    expect(() => applyBug(app, { name: 'empty', diff: 'Description: Nothing\n' })).toThrow(InputError);
  });

  it('lists the names when asked for an unknown one', async () => {
    await expect(buildSampleApp({ patch: 'wrong-digits', env: {} })).rejects.toThrow(/Choose from: .*wrong-digit,/);
  });
});

it('has every text of the sample app in both languages', () => {
  const names = (folder: string): string[] | null | undefined =>
    app.get(`res/${folder}/strings.xml`)?.match(/name="\w+">/g);
  expect(names('values')).toContain('name="home">');
  expect(names('values-ja')).toEqual(names('values'));
});
