import { syntaxClasses } from '@lectern/theme/model';

type Kind = keyof typeof syntaxClasses;

/** The lines of a code sample as the builder highlights them, from text with marks such as `«keyword const»`. */
export const highlighted = (code: string) =>
  code
    .replace(
      /«(\w+) (.*?)»/g,
      (_, kind: Kind, text: string) => `<span class="${syntaxClasses[kind]}">${text}</span>`,
    )
    .split('\n');
