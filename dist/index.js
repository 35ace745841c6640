import { doors } from './bundle/index.js';
export const { InputError, accept, lint, run } = await doors.library();
