import { entryPoints } from './bundle/index.js';
export const { InputError, accept, lint, run } = await entryPoints.library();
