import { Page } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { on, wholeWindow } from '../../fixtures/screens.ts';
import { demoSearch, never, withSearch } from '../../fixtures/search.ts';
import { versionedSite } from '../../fixtures/versions.ts';

const navigate = fn().mockName('navigate');
const at = (search: string) => ({ location: { pathname: '/search/', search }, navigate });

/** Where “See all results” leads. Its address holds the query. */
const meta = {
  title: 'Theme/Layouts/Search page',
  component: Page,
  args: { page: { kind: 'search', title: 'Search documentation' } },
  parameters: { ...wholeWindow, ...withSearch({}, {}, at('?q=domain')) },
  // The history entry remembers the place in the list, and stories share one.
  beforeEach: () => history.replaceState(null, ''),
} satisfies Meta<typeof Page>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Results: Story = {
  async play({ canvas }) {
    await canvas.findByText('4 results');
    await expect(canvas.getByRole('searchbox')).toHaveValue('domain');
    await expect(canvas.getByRole('link', { name: 'Renewal' })).toHaveAttribute('href', '/ssl/#renewal');
  },
};

export const OnAPhone: Story = { ...Results, globals: on('phone') };

export const Empty: Story = {
  parameters: withSearch({}, {}, at('')),
  async play({ canvas }) {
    const field = await canvas.findByRole('searchbox');
    await waitFor(() => expect(field).toHaveFocus());
  },
};

export const Loading: Story = {
  parameters: withSearch({ search: never }),
  async play({ canvas }) {
    await canvas.findByRole('searchbox');
    await expect(canvas.getByText('Loading…')).toBeInTheDocument();
  },
};

export const MoreResults: Story = {
  tags: ['mechanics'],
  parameters: withSearch({}, {}, at('?q=builds')),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Show more results' }));
    await waitFor(() => expect(canvas.getByRole('link', { name: 'Release 2' })).toHaveFocus());
    await expect(canvas.getAllByRole('heading', { level: 2 })).toHaveLength(12);
    await expect(canvas.queryByRole('button', { name: 'Show more results' })).toBeNull();
  },
};

export const MoreResultsFailed: Story = {
  parameters: withSearch(
    {
      search: (request) =>
        request.offset ? Promise.reject(new Error('Offline')) : demoSearch.search(request),
    },
    {},
    at('?q=builds'),
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Show more results' }));
    await expect(await canvas.findByRole('alert')).toHaveTextContent('More results could not be loaded.');
    await expect(canvas.getAllByRole('heading', { level: 2 })).toHaveLength(10);
    await expect(canvas.getByRole('button', { name: 'Retry' })).toHaveFocus();
  },
};

export const NoResults: Story = {
  parameters: withSearch({}, {}, at('?q=helm')),
  async play({ canvas }) {
    await expect(await canvas.findByText(/^No results for/)).toHaveTextContent('helm');
  },
};

export const Failed: Story = {
  parameters: withSearch({ search: () => Promise.reject(new Error('Offline')) }),
  async play({ canvas }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('Unable to fetch results');
  },
};

const search = fn(demoSearch.search);

export const WithVersions: Story = {
  parameters: withSearch({ search }, {}, { ...at('?q=domain&version.default=2'), site: versionedSite() }),
  async play({ canvas, userEvent }) {
    const version = await canvas.findByRole('combobox', { name: 'Version' });
    await expect(version).toHaveDisplayValue('2.4');
    await userEvent.selectOptions(version, '1.9');
    await expect(search).toHaveBeenLastCalledWith(expect.objectContaining({ versions: { default: '1' } }));
    await waitFor(() =>
      expect(navigate).toHaveBeenCalledWith('/search/?q=domain&version.default=1', { replace: true }),
    );
  },
};
