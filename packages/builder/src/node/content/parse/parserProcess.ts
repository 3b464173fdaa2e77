// The child process behind `parseSafely`.
import { tryParse } from './parser.ts';

process.on('message', (request: Parameters<typeof tryParse>) => process.send?.(tryParse(...request)));
process.send?.('ready');
