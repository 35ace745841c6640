import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, it } from 'vitest';
import { reference } from '../../scripts/reference.ts';
import { shippedPath } from '../../src/common/locations.ts';

it('has a docs/reference.md that matches the code (npm run generate)', () => {
  expect(readFileSync(shippedPath('docs/reference.md'), 'utf8')).toBe(reference());
});

it.each(globSync(['*.md', 'docs/*.md'], { cwd: shippedPath() }))(
  'has no link in %s to a file that is not there',
  (page) => {
    const targets = [...readFileSync(shippedPath(page), 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
      ([, path = '']) => path,
    );
    expect(targets.filter((path) => !existsSync(join(dirname(shippedPath(page)), path)))).toEqual([]);
  },
);
