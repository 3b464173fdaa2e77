// The child process behind `parseMdxSafely`.
import { parseMdx } from './parser.ts';

process.on('message', (request: Parameters<typeof parseMdx>) => process.send?.(parseMdx(...request)));
process.send?.('ready');
