import { escapeRegExp } from 'es-toolkit';
import { sourceTexts, STYLE_FILE } from '../sourceTexts.ts';

/** Gives a test of whether the site's CSS has a rule for one of some classes that needs none of Docusaurus's markup. */
export function styledClasses(root: string): (className: string) => boolean {
  let styles: string | undefined;
  return (className) =>
    className
      .split(/\s+/)
      .filter(Boolean)
      .some((name) =>
        new RegExp(`(?:^|[,{}])[ \\t]*a?\\.${escapeRegExp(name)}(?![\\w-])`, 'm').test(
          (styles ??= sourceTexts(root, STYLE_FILE).join('\n')),
        ),
      );
}
