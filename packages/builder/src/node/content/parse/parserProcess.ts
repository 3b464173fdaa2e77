// The child process behind `ParserChild`.
import { Watchdog } from '../watchdog.ts';
import { parseText, type ParseRequest } from './parseText.ts';

const watchdog = new Watchdog('SIGKILL');
const send = (message: string) => new Promise((sent) => process.send?.(message, sent));

// A result must have left before the next page begins, or the wrong page would be blamed if that one ends the process.
let queue = send('ready');
process.on('message', ([request, seconds]: [ParseRequest, number]) => {
  queue = queue.then(() => send(JSON.stringify(watchdog.run(() => parseText(request), seconds))));
});
