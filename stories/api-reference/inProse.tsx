import { Prose } from '@lectern/theme';
import type { Decorator } from '@storybook/react-vite';

/** Shows a story as prose, as wide as a reference page. */
export const inProse: Decorator = (Story) => (
  <Prose style={{ maxWidth: '67rem' }}>
    <Story />
  </Prose>
);
