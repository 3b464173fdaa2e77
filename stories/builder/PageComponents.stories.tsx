import { DocCardList, Head, ThemedImage, TOCInline } from '@lectern/builder/client';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inArticle } from '../theme/content/inArticle.tsx';
import { darkDiagram, lightDiagram } from '../theme/content/samples.ts';

/** The builder adds these to the theme's components. A page uses them with no import. */
const meta = {
  title: 'Builder/Page components',
  component: DocCardList,
  subcomponents: { Head, ThemedImage, TOCInline },
  decorators: [inArticle],
} satisfies Meta<typeof DocCardList>;

export default meta;
type Story = StoryObj<typeof meta>;

/** With no `items`, it lists the pages of the current sidebar category. */
export const CardsOfACategory: Story = {
  args: {
    items: [
      { label: 'Deploy an app', href: '/deploy/', description: 'Push a repository and get a running app.' },
      { label: 'Add a domain', href: '/domains/', description: 'Point a domain of your own at an app.' },
    ],
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Add a domain' })).toHaveAttribute('href', '/domains/');
  },
};

export const ContentsInThePage: Story = {
  render: () => (
    <TOCInline
      toc={[
        { id: 'install', value: 'Install the CLI', level: 2 },
        { id: 'macos', value: 'On macOS', level: 3 },
        { id: 'brew', value: 'With Homebrew', level: 4 },
        { id: 'deploy', value: 'Deploy', level: 2 },
      ]}
    />
  ),
  async play({ canvas }) {
    const links = canvas.getAllByRole('link').map(({ textContent }) => textContent);
    await expect(links).toEqual(['Install the CLI', 'On macOS', 'Deploy']);
  },
};

/** `Head` shows nothing. It adds its tags to the page's head. */
export const ImageForEachMode: Story = {
  render: () => (
    <>
      <Head>
        <meta name="keywords" content="routing" />
      </Head>
      <ThemedImage
        sources={{ light: lightDiagram, dark: darkDiagram }}
        alt="A request passes from the router to the app to its database"
        width={640}
        height={180}
      />
    </>
  ),
  async play({ canvas }) {
    await expect(canvas.getAllByRole('img')).toHaveLength(1);
    await expect(document.head.querySelector('meta[name=keywords]')).toHaveAttribute('content', 'routing');
  },
};
