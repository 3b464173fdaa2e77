import { SearchButtons } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, fn, screen, waitFor } from 'storybook/test';
import { storageWith } from '../../fixtures/play.ts';
import { on, wholeWindow } from '../../fixtures/screens.ts';
import { demoSearch, failingOnce, loadedDialog, MARKUP, never, withSearch } from '../../fixtures/search.ts';
import { domainsIn, versionedSite } from '../../fixtures/versions.ts';

const navigate = fn().mockName('navigate');

const meta = {
  title: 'Theme/Features/Search',
  component: SearchButtons,
  parameters: { ...wholeWindow, layout: 'padded', ...withSearch({}, {}, { navigate }) },
} satisfies Meta<typeof SearchButtons>;

export default meta;
type Story = StoryObj<typeof meta>;
type Context = Parameters<NonNullable<Story['play']>>[0];

const button = () => screen.getByRole('button', { name: 'Search documentation' });
const closes = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

async function searchFor(query: string, { userEvent }: Context) {
  await userEvent.click(button());
  const dialog = await loadedDialog();
  if (query) await userEvent.keyboard(query);
  return dialog;
}

const loadSearch = fn(async () => demoSearch);

export const Buttons: Story = {
  globals: on('laptop'),
  parameters: withSearch({}, {}, { loadSearch }),
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: 'Ask AI' })).toBeVisible();
    await expect(loadSearch).not.toHaveBeenCalled();
    await userEvent.hover(button());
    await expect(loadSearch).toHaveBeenCalledOnce();
  },
};

export const WithoutAskAi: Story = {
  parameters: withSearch({}, { askAi: false, placeholder: 'Search the handbook' }),
  async play(context) {
    await expect(screen.queryByRole('button', { name: 'Ask AI' })).toBeNull();
    const dialog = await searchFor('', context);
    await expect(dialog.getByPlaceholderText('Search the handbook')).toHaveFocus();
    await expect(dialog.queryByRole('button', { name: 'Ask AI' })).toBeNull();
  },
};

export const Empty: Story = {
  async play({ userEvent }) {
    await userEvent.keyboard('{Control>}k{/Control}');
    const dialog = await loadedDialog();
    await expect(dialog.getByPlaceholderText('Search docs')).toHaveFocus();
  },
};

export const LoadingTheDialog: Story = {
  tags: ['mechanics'],
  parameters: withSearch({}, {}, { loadSearch: never }),
  async play({ userEvent }) {
    await userEvent.keyboard('/domain');
    await expect(screen.getByPlaceholderText('Search docs')).toHaveValue('domain');
  },
};

export const LoadingResults: Story = {
  parameters: withSearch({ search: never }),
  async play(context) {
    const dialog = await searchFor('domain', context);
    await expect(dialog.getByText('Loading…')).toBeInTheDocument();
    // The field's icon turns into a spinner once the wait has lasted.
    const header = dialog.getByRole('combobox').parentElement;
    await waitFor(() =>
      expect(header && getComputedStyle(header, '::before').animationName).not.toBe('none'),
    );
  },
};

export const Results: Story = {
  async play(context) {
    const dialog = await searchFor('domain', context);
    await expect(await dialog.findByRole('link', { name: 'See all 4 results' })).toHaveAttribute(
      'href',
      '/search/?q=domain',
    );
    const section = dialog.getByRole('option', { name: /^Add a domain/ });
    await expect(dialog.getByRole('group', { name: 'Domains' })).toContainElement(section);
    await expect(section).toHaveAttribute('href', '/domains/#add-a-domain');
    await expect(section.querySelector('mark')).toHaveTextContent('domain');
    await expect(dialog.getByRole('option', { name: /^SSL certificates › Renewal/ })).toHaveAttribute(
      'href',
      '/ssl/#renewal',
    );
  },
};

export const ResultsOnAPhone: Story = { ...Results, globals: on('phone') };

export const ByKeyboard: Story = {
  tags: ['mechanics'],
  async play(context) {
    const dialog = await searchFor('domain', context);
    await dialog.findByText('4 results');
    await context.userEvent.keyboard('{ArrowUp}');
    await expect(dialog.getByRole('option', { selected: true })).toHaveTextContent('DOMAIN_ALIASES');
    await context.userEvent.keyboard('{ArrowDown}{ArrowDown}');
    const { id } = dialog.getByRole('option', { name: /^Add a domain/, selected: true });
    await expect(dialog.getByRole('combobox')).toHaveAttribute('aria-activedescendant', id);
    await context.userEvent.keyboard('{Enter}');
    await expect(navigate).toHaveBeenCalledWith('/domains/#add-a-domain');
    await closes();
  },
};

export const EscapeReturnsTheFocus: Story = {
  tags: ['mechanics'],
  async play(context) {
    await searchFor('domain', context);
    await context.userEvent.keyboard('{Escape}');
    await closes();
    await expect(button()).toHaveFocus();
    await expect(document.body).toHaveStyle({ pointerEvents: 'auto', overflow: 'visible' });
  },
};

const KEY = 'lectern.recentSearches./';
const stored = storageWith({
  [KEY]: JSON.stringify([
    { query: 'renew', title: 'SSL certificates › Renewal', href: '/ssl/#renewal' },
    { query: 'tampered', title: 'Tampered', href: 'javascript:void 0' },
    null,
  ]),
});

export const RecentSearches: Story = {
  parameters: withSearch({}, {}, { storage: stored.storage }),
  beforeEach: stored.reset,
  async play(context) {
    await context.userEvent.click(await (await searchFor('ttl', context)).findByRole('option'));
    await closes();
    const dialog = await searchFor('', context);
    await expect(dialog.getAllByRole('option').map((option) => option.textContent)).toEqual([
      'ttl Go-live checklist › Check your DNS',
      'renew SSL certificates › Renewal',
    ]);
  },
};

export const RecentSearchesCleared: Story = {
  ...RecentSearches,
  tags: ['mechanics'],
  async play(context) {
    const dialog = await searchFor('', context);
    await context.userEvent.click(dialog.getByRole('button', { name: 'Clear' }));
    await expect(dialog.queryByRole('option')).toBeNull();
    await expect(dialog.getByRole('combobox')).toHaveFocus();
    await expect(stored.storage.get(KEY)).toBeNull();
  },
};

const inVersions = storageWith({
  [KEY]: JSON.stringify([
    { query: 'renew', title: 'SSL certificates › Renewal', href: '/2/ssl/#renewal' },
    { query: 'renew', title: 'SSL certificates › Renewal', href: '/ssl/#renewal' },
  ]),
});

export const RecentSearchesInVersions: Story = {
  parameters: withSearch({}, {}, { storage: inVersions.storage, site: versionedSite() }),
  beforeEach: inVersions.reset,
  async play(context) {
    const dialog = await searchFor('', context);
    await expect(dialog.getAllByRole('option').map((option) => option.textContent)).toEqual([
      'renew 2.4 SSL certificates › Renewal',
      'renew 3.0 SSL certificates › Renewal',
    ]);
  },
};

export const NoResults: Story = {
  async play(context) {
    const dialog = await searchFor('k8s & helm', context);
    await waitFor(() => expect(dialog.getByText(/^No results for/)).toHaveTextContent('k8s & helm'));
    await expect(dialog.getByText('Try searching for')).toBeInTheDocument();
    await expect(dialog.getByText(/^Believe this query should return results\?/)).toBeInTheDocument();
    await expect(dialog.getByRole('link', { name: 'Let us know.' })).toHaveAttribute(
      'href',
      'mailto:docs@stratus.example?subject=k8s%20%26%20helm',
    );
  },
};

export const Failed: Story = {
  parameters: withSearch({ search: () => Promise.reject(new Error('Offline')) }),
  async play(context) {
    const dialog = await searchFor('domain', context);
    await expect(await dialog.findByRole('alert')).toHaveTextContent(
      'Unable to fetch resultsYou might want to check your network connection.',
    );
  },
};

const flaky = failingOnce();

export const Retried: Story = {
  tags: ['mechanics'],
  parameters: withSearch({ search: flaky.search }),
  beforeEach: flaky.reset,
  async play(context) {
    const dialog = await searchFor('domain', context);
    await context.userEvent.click(await dialog.findByRole('button', { name: 'Retry' }));
    await dialog.findByText('4 results');
    await expect(dialog.getByRole('combobox')).toHaveFocus();
  },
};

export const FailedToLoad: Story = {
  tags: ['mechanics'],
  parameters: withSearch({}, {}, { loadSearch: () => Promise.reject(new Error('Offline')) }),
  async play({ userEvent }) {
    await userEvent.click(button());
    await expect(await screen.findByRole('alert')).toHaveTextContent('Unable to fetch results');
  },
};

const search = fn(demoSearch.search);

export const InAnOlderVersion: Story = {
  tags: ['mechanics'],
  args: { docs: domainsIn('2') },
  parameters: withSearch({ search }, {}, { site: versionedSite() }),
  async play(context) {
    const dialog = await searchFor('domain', context);
    await expect(await dialog.findByRole('link', { name: /^See all/ })).toHaveAttribute(
      'href',
      '/search/?q=domain&version.default=2',
    );
    await expect(search).toHaveBeenLastCalledWith(expect.objectContaining({ versions: { default: '2' } }));
  },
};

export const WhileComposing: Story = {
  tags: ['mechanics'],
  async play(context) {
    const dialog = await searchFor('domain', context);
    await dialog.findByText('4 results');
    for (const key of ['ArrowDown', 'Enter', 'Escape'])
      for (const sign of [{ isComposing: true }, { keyCode: 229 }])
        await expect(await fireEvent.keyDown(dialog.getByRole('combobox'), { key, ...sign })).toBe(true);
    await expect(screen.getByRole('option', { selected: true })).toHaveAttribute('href', '/domains/');
    await expect(navigate).not.toHaveBeenCalled();
  },
};

export const MarkupStaysText: Story = {
  tags: ['mechanics'],
  async play(context) {
    const dialog = await searchFor('unescaped', context);
    await expect(await dialog.findByRole('option')).toHaveTextContent(MARKUP);
    await expect(screen.getByRole('dialog').querySelector('img')).toBeNull();
  },
};
