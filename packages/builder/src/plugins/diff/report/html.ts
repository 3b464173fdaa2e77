// Not the toolkit's `escapeHtml`: the visual check loads this file from source, and should not load the toolkit.
const escapeHtml = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Markup that is written as it is. */
export class Html {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export type Content = Html | string | number | false | undefined | Content[];

function written(content: Content): string {
  if (content instanceof Html) return content.text;
  if (Array.isArray(content)) return content.map(written).join('');
  return content === false || content === undefined ? '' : escapeHtml(String(content));
}

/** A template in which every value is text, unless it is `Html`. Formatters would add spaces to a tag named `html`. */
export const markup = (strings: TemplateStringsArray, ...values: Content[]) =>
  new Html(strings.map((string, index) => string.replace(/\n\s*/g, '') + written(values[index])).join(''));
