// The child process behind `parseMdxSafely`.
import { parseMdx } from './parser.ts';

process.on('message', (source: string) => process.send?.(parseMdx(source)));
process.send?.('ready');
