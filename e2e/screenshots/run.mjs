// Usage: npm run screenshots -- [empty|demo|crowd]... [part of a picture's name]...
//        npm run screenshots -- animation
import { join } from 'node:path';
import { runnerImport } from 'vite';

const load = async (file) => (await runnerImport(join(import.meta.dirname, file), { logLevel: 'warn' })).module;
const words = process.argv.slice(2);
if (words[0] === 'animation') await (await load('record.ts')).recordDemo();
else await (await load('take.ts')).takeScreenshots(words);
