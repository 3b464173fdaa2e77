import '@lectern/theme/algolia.css';
import { SearchButtons } from '@lectern/theme';
import { createAlgoliaSearch } from '@lectern/theme/algolia';
import type { AlgoliaOptions } from '@lectern/theme/model';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { fakeAlgolia } from '../../fixtures/algolia.ts';
import { on, wholeWindow } from '../../fixtures/screens.ts';
import { loadedDialog, MARKUP, withSearch } from '../../fixtures/search.ts';

const hosted = (more: Partial<AlgoliaOptions> = {}) =>
  withSearch(
    {},
    {},
    {
      loadSearch: () =>
        createAlgoliaSearch({
          appId: 'DEMO',
          apiKey: 'demo',
          indexName: 'stories',
          serverUrl: location.origin,
          ...more,
        }),
    },
  );

/** DocSearch's modal in the theme's colours. These stories answer its requests themselves. */
const meta = {
  title: 'Theme/Features/Hosted search',
  component: SearchButtons,
  parameters: { ...wholeWindow, layout: 'padded', ...hosted() },
  beforeEach: fakeAlgolia,
} satisfies Meta<typeof SearchButtons>;

export default meta;
type Story = StoryObj<typeof meta>;
type Context = Parameters<NonNullable<Story['play']>>[0];

async function open(name: string, text: string, { canvas, userEvent }: Context) {
  await userEvent.click(canvas.getByRole('button', { name }));
  const dialog = await loadedDialog();
  if (text) await userEvent.keyboard(text);
  return dialog;
}

const searchFor = (query: string, context: Context) => open('Search documentation', query, context);

export const Empty: Story = {
  async play(context) {
    await expect((await searchFor('', context)).getByPlaceholderText('Search docs')).toHaveFocus();
  },
};

export const Results: Story = {
  async play(context) {
    const dialog = await searchFor('domain', context);
    await dialog.findByRole('link', { name: 'See all 6 results' });
    await waitFor(() => expect(dialog.getAllByRole('option')).toHaveLength(6));
  },
};

export const ResultsOnAPhone: Story = { ...Results, globals: on('phone') };

export const RecentSearches: Story = {
  async play(context) {
    await context.userEvent.click(await (await searchFor('ttl', context)).findByRole('option'));
    const dialog = await searchFor('', context);
    await expect(await dialog.findByRole('option')).toHaveTextContent('Check your DNS');
  },
};

export const RecentSearchesCleared: Story = {
  tags: ['mechanics'],
  async play(context) {
    await context.userEvent.click(await (await searchFor('ttl', context)).findByRole('option'));
    const dialog = await searchFor('', context);
    await context.userEvent.click(await dialog.findByRole('button', { name: 'Clear' }));
    await expect(dialog.queryByRole('option')).toBeNull();
    await expect(dialog.getByPlaceholderText('Search docs')).toHaveFocus();
  },
};

export const NoResults: Story = {
  async play(context) {
    const dialog = await searchFor('helm', context);
    await dialog.findByText('Try searching for');
    await waitFor(() => expect(dialog.getByText(/^No results for “/)).toHaveTextContent('helm'));
    await expect(dialog.getByRole('link', { name: 'Let us know.' })).toBeInTheDocument();
  },
};

export const SuggestionTaken: Story = {
  tags: ['mechanics'],
  async play(context) {
    const dialog = await searchFor('helm', context);
    await context.userEvent.click(await dialog.findByRole('button', { name: 'Domains' }));
    await expect(dialog.getByPlaceholderText('Search docs')).toHaveValue('Domains');
  },
};

export const Failed: Story = {
  parameters: hosted({ indexName: 'missing' }),
  async play(context) {
    const dialog = await searchFor('domain', context);
    await expect(await dialog.findByRole('alert')).toHaveTextContent('Unable to fetch results');
  },
};

export const MarkupStaysText: Story = {
  tags: ['mechanics'],
  async play(context) {
    const dialog = await searchFor('unescaped', context);
    await expect(await dialog.findByRole('option')).toHaveTextContent(`Unescaped ${MARKUP}`);
    await expect(screen.getByRole('dialog').querySelector('img')).toBeNull();
  },
};

export const AnsweredByAnAgent: Story = {
  globals: on('laptop'),
  parameters: hosted({ askAi: 'demo-agent' }),
  async play(context) {
    const dialog = await open('Ask AI', 'How do I add a domain?{Enter}', context);
    await dialog.findByText(/^Add it to the live environment/);
    await expect(dialog.getByText('Answers are AI-generated and may be inaccurate.')).toBeInTheDocument();
  },
};

export const EscapeLeavesTheAgentFirst: Story = {
  ...AnsweredByAnAgent,
  tags: ['mechanics'],
  async play(context) {
    const dialog = await open('Ask AI', '', context);
    await expect(dialog.getByPlaceholderText('Ask a question')).toHaveFocus();
    await context.userEvent.keyboard('{Escape}');
    await expect(dialog.getByPlaceholderText('Search docs')).toHaveFocus();
    await context.userEvent.keyboard('{Escape}');
    await expect(screen.queryByRole('dialog')).toBeNull();
  },
};
