import type { Meta, StoryObj } from '@storybook/react-vite';
import { BrowsablePage } from '../pages/BrowsablePage.tsx';
import type { PageName } from '../pages/SamplePage.tsx';

/** The pages of the brand editor at full size. Their links, menus and search work. */
const meta: Meta = {
  title: 'Brand/Pages',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
};

export default meta;

const storyOf = (start: PageName): StoryObj => ({
  render: (_, { parameters }) => <BrowsablePage start={start} provider={parameters.lectern} />,
});

export const Home: StoryObj = storyOf('home');
export const Guide: StoryObj = storyOf('guide');
export const ApiOperation: StoryObj = { ...storyOf('api'), name: 'API Operation' };
export const Blog: StoryObj = storyOf('blog');
export const Search: StoryObj = storyOf('search');
