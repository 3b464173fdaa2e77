import { fieldOf } from '../../../toolkit.ts';
import type { Omissions } from './Omissions.ts';
import type { Settings } from './Settings.ts';

/** The class of the lines that Docusaurus highlights. Ours mark them in their own way. */
const HIGHLIGHTED = 'theme-code-block-highlighted-line';

/** The `code` key from the theme's `prism`. */
export function mapPrism(prism: Settings, omissions: Omissions): Record<string, unknown> {
  // Lectern highlights every language, so a list of extra ones changes nothing.
  const themes = prism.ignore('additionalLanguages').pick('theme', 'darkTheme');
  // What comes from a package that is not installed is a stand-in, with no colours in it.
  const areReal = Object.values(themes).every((theme) => typeof fieldOf(theme, 'plain') === 'object');
  if (!areReal) {
    const message =
      'The Prism theme has no colours, so code keeps Lectern’s. If it comes from prism-react-renderer, install that package.';
    omissions.explain('warning', message, 'prism');
  }
  return {
    ...(areReal && themes),
    defaultLanguage: prism.text('defaultLanguage') || undefined,
    magicComments: prism.list('magicComments').map((value) => {
      const { className, ...comments } = prism
        .adopt(value, 'magicComments')
        .pick('className', 'line', 'block');
      return className === HIGHLIGHTED ? comments : { className, ...comments };
    }),
  };
}
