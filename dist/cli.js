#!/usr/bin/env node
import { entryPoints } from './bundle/index.js';
await entryPoints.cli();
