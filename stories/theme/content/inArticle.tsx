import { Prose } from '@lectern/theme';
import type { Decorator } from '@storybook/react-vite';

/** Shows a story as prose, in a column as wide as a page's article. */
export const inArticle: Decorator = (Story) => (
  <Prose style={{ maxWidth: 'var(--lectern-size-article)' }}>
    <Story />
  </Prose>
);
