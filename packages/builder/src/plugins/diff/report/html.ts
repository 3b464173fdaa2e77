// The visual check of the stories loads the report's shell from source, so that does not import the whole toolkit.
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

/** A template in which every value is text, unless it is `Html`. The name keeps formatters from adding spaces. */
export const markup = (strings: TemplateStringsArray, ...values: Content[]) =>
  new Html(strings.map((string, index) => string.replace(/\n\s*/g, '') + written(values[index])).join(''));
