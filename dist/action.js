import { doors } from './bundle/index.js';
await doors.action();
