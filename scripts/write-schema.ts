import { writeFile } from 'node:fs/promises';
import { shippedPath } from '../src/common/locations.ts';
import { scenarioJsonSchema } from '../src/scenario/json-schema.ts';

await writeFile(shippedPath('schema', 'scenario.schema.json'), `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`);
