// The child process behind `parseSafely`.
import { Watchdog } from '../watchdog.ts';
import { parseText, type ParseRequest } from './parseText.ts';

const watchdog = new Watchdog('SIGKILL');

process.on('message', ([request, seconds]: [ParseRequest, number]) =>
  process.send?.(watchdog.run(() => parseText(request), seconds)),
);
process.send?.('ready');
