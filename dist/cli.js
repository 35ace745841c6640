#!/usr/bin/env node
import { doors } from './bundle/index.js';
await doors.cli();
