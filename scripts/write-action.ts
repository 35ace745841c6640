import { writeFile } from 'node:fs/promises';
import { actionMetadata } from '../src/action/metadata.ts';
import { shippedPath } from '../src/common/locations.ts';

await writeFile(shippedPath('action.yml'), actionMetadata());
