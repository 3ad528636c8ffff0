#!/usr/bin/env node
import { enableCompileCache } from 'node:module';

enableCompileCache();
await import(new URL('../dist/node/cli.js', import.meta.url).href);
