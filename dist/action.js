import { entryPoints } from './bundle/index.js';
await entryPoints.action();
