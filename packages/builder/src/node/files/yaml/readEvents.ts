import { parseEvents, YAMLException, type Event } from 'js-yaml';

/** The parser's events, and the text that their offsets refer to. That text has the same line numbers as the source. */
export interface Events {
  events: Event[];
  text: string;
}

// oxlint-disable-next-line no-control-regex
const CONTROL = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]/g;
// U+FDD3 and U+FDD4 are noncharacters, which Unicode reserves for a program's internal use.
const HIDDEN_CONTROL = /\uFDD3(\d+)\uFDD4/g;

/** YAML forbids control characters, but a wrong encoding leaves them in text that is otherwise fine. */
export const hideControls = (source: string) =>
  source.replace(CONTROL, (character) => `\uFDD3${character.charCodeAt(0)}\uFDD4`);

export const showControls = (text: string) =>
  text.replace(HIDDEN_CONTROL, (_, code: string) => String.fromCharCode(Number(code)));

/** Each retry parses the whole text again, so a long one gets fewer. */
const MAX_RETRIED_CHARACTERS = 20_000_000;

/** Parses YAML. A closing bracket may stand right below its key, as it does in JSON, though YAML wants it indented. */
export function readEvents(source: string): Events {
  let text = source;
  for (let retried = 0; ; retried += text.length) {
    try {
      return { events: parseEvents(text, {}), text };
    } catch (error) {
      const isIndent = error instanceof YAMLException && error.reason === 'deficient indentation';
      const at = isIndent ? error.mark?.position : undefined;
      if (at === undefined || !/[\]}]/.test(text.charAt(at)) || retried > MAX_RETRIED_CHARACTERS) throw error;
      text = `${text.slice(0, at)} ${text.slice(at)}`;
    }
  }
}
