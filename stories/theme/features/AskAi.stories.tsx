import { Page, SearchButtons } from '@lectern/theme';
import type { AskEvent, AskRequest, Quotation } from '@lectern/theme/model';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, within } from 'storybook/test';
import { docPageAt } from '../../fixtures/pages.ts';
import { fromStart } from '../../fixtures/play.ts';
import { on, wholeWindow } from '../../fixtures/screens.ts';
import { loadedDialog, MARKUP, withSearch } from '../../fixtures/search.ts';
import { site } from '../../fixtures/site.ts';

const ENDPOINT = '/api/ask';
const DISCLAIMER = 'Answers are AI-generated and may be inaccurate.';

const meta = {
  title: 'Theme/Features/Ask AI',
  component: SearchButtons,
  globals: on('laptop'),
  parameters: { ...wholeWindow, layout: 'padded', ...withSearch({}, { askAi: { endpoint: ENDPOINT } }) },
} satisfies Meta<typeof SearchButtons>;

export default meta;
type Story = StoryObj<typeof meta>;
type Context = Parameters<NonNullable<Story['play']>>[0];

const sources: AskEvent = {
  type: 'sources',
  sources: [
    { href: '/domains/#add-a-domain', title: 'Domains', heading: 'Add a domain' },
    { href: '/ssl/', title: 'SSL certificates' },
  ],
};
const opening: AskEvent = {
  type: 'text',
  text: 'Add it to the **live** environment, then point your DNS at it:\n\n',
};
const rest: AskEvent = {
  type: 'text',
  text: '```sh\nstratus domains add www.example.com\n```\n\n1. Create a `CNAME` record.\n2. Wait for the [certificate](/ssl/), which is issued for you.',
};
const whole: AskEvent[] = [sources, opening, rest, { type: 'done' }];

function stream(events: AskEvent[], { ends = true } = {}): Response {
  const body = new ReadableStream({
    start(controller) {
      for (const event of events) controller.enqueue(new TextEncoder().encode(`${JSON.stringify(event)}\n`));
      if (ends) controller.close();
    },
  });
  return new Response(body);
}

let requests: AskRequest[] = [];

/** A `beforeEach` that stands in for the endpoint. The last reply serves for every further question. */
const replies =
  (...list: (() => Response)[]) =>
  () => {
    const { fetch } = window;
    requests = [];
    window.fetch = async (url, init) => {
      if (url !== ENDPOINT || typeof init?.body !== 'string') return fetch(url, init);
      requests.push(JSON.parse(init.body));
      return (list[requests.length - 1] ?? list.at(-1))?.() ?? Response.error();
    };
    return () => void (window.fetch = fetch);
  };

async function ask(question: string, { canvas, userEvent }: Context) {
  await userEvent.click(canvas.getByRole('button', { name: 'Ask AI' }));
  const dialog = await loadedDialog();
  if (question) await userEvent.keyboard(`${question}{Enter}`);
  return dialog;
}

const QUESTION = 'How do I add a domain?';

export const Empty: Story = {
  async play(context) {
    const dialog = await ask('', context);
    await expect(dialog.getByPlaceholderText('Ask a question')).toHaveFocus();
    await expect(dialog.getByText(DISCLAIMER)).toBeInTheDocument();
  },
};

export const EscapeLeavesTheModeFirst: Story = {
  tags: ['mechanics'],
  async play(context) {
    const dialog = await ask('', context);
    await context.userEvent.keyboard('{Escape}');
    await expect(dialog.getByPlaceholderText('Search docs')).toHaveFocus();
    await context.userEvent.keyboard('{Escape}');
    await expect(screen.queryByRole('dialog')).toBeNull();
    await expect(context.canvas.getByRole('button', { name: 'Ask AI' })).toHaveFocus();
  },
};

export const Waiting: Story = {
  beforeEach: replies(() => stream([], { ends: false })),
  async play(context) {
    const dialog = await ask(QUESTION, context);
    await expect(dialog.getByText('Reading the docs…')).toBeInTheDocument();
  },
};

export const Streaming: Story = {
  beforeEach: replies(() => stream([sources, opening], { ends: false })),
  async play(context) {
    const dialog = await ask(QUESTION, context);
    await expect((await dialog.findByText('live')).tagName).toBe('STRONG');
    await expect(dialog.getByRole('button', { name: 'Stop' })).toBeEnabled();
  },
};

export const Stopped: Story = {
  ...Streaming,
  async play(context) {
    const dialog = await ask(QUESTION, context);
    await dialog.findByText('live');
    await context.userEvent.click(dialog.getByRole('button', { name: 'Stop' }));
    await expect(dialog.getByRole('article')).toHaveTextContent(/point your DNS.*You stopped this answer/);
    await expect(dialog.getByRole('textbox')).toHaveFocus();
  },
};

export const Answered: Story = {
  beforeEach: replies(() => stream(whole)),
  async play(context) {
    const dialog = await ask(QUESTION, context);
    await expect(await dialog.findByRole('link', { name: 'certificate' })).toHaveAttribute('href', '/ssl/');
    await expect(await dialog.findByRole('link', { name: 'Domains › Add a domain' })).toHaveAttribute(
      'href',
      '/domains/#add-a-domain',
    );
  },
};

export const AnsweredOnAPhone: Story = {
  ...Answered,
  globals: on('phone'),
  async play({ userEvent }) {
    await userEvent.keyboard('/');
    const dialog = await loadedDialog();
    await userEvent.keyboard(QUESTION);
    await userEvent.click(dialog.getByRole('button', { name: 'Ask AI' }));
    await userEvent.click(dialog.getByRole('button', { name: 'Send question' }));
    await dialog.findByRole('link', { name: 'certificate' });
    await expect(requests).toMatchObject([{ question: QUESTION }]);
  },
};

export const FollowUp: Story = {
  beforeEach: replies(
    () => stream(whole),
    () =>
      stream([
        sources,
        { type: 'text', text: 'Yes, but it cannot be the primary domain.' },
        { type: 'done' },
      ]),
  ),
  async play(context) {
    const dialog = await ask(QUESTION, context);
    await dialog.findByText('The answer is ready.');
    await context.userEvent.keyboard('And a wildcard?{Enter}');
    await dialog.findByText(/^Yes, but/);
    await expect(requests[1]?.history).toEqual([{ question: QUESTION, answer: opening.text + rest.text }]);
  },
};

export const CutShort: Story = {
  beforeEach: replies(() => stream([sources, opening])),
  async play(context) {
    const dialog = await ask(QUESTION, context);
    await expect(await dialog.findByRole('alert')).toHaveTextContent('The answer was cut short.');
    await dialog.findByText('live');
  },
};

export const Busy: Story = {
  beforeEach: replies(() => new Response(null, { status: 429 })),
  async play(context) {
    const dialog = await ask(QUESTION, context);
    await expect(await dialog.findByRole('alert')).toHaveTextContent('too many questions');
  },
};

export const Failed: Story = {
  beforeEach: replies(() => new Response(null, { status: 500 })),
  async play(context) {
    const dialog = await ask(QUESTION, context);
    await expect(await dialog.findByRole('alert')).toHaveTextContent('could not be answered');
  },
};

export const Retried: Story = {
  tags: ['mechanics'],
  beforeEach: replies(
    () => new Response(null, { status: 500 }),
    () => stream(whole),
  ),
  async play(context) {
    const dialog = await ask(QUESTION, context);
    await context.userEvent.click(await dialog.findByRole('button', { name: 'Retry' }));
    await dialog.findByRole('link', { name: 'certificate' });
    await expect(dialog.getAllByRole('article')).toHaveLength(1);
    await expect(requests[1]).toMatchObject({ question: QUESTION, history: [] });
  },
};

export const MarkupStaysText: Story = {
  tags: ['mechanics'],
  beforeEach: replies(() =>
    stream([
      { type: 'sources', sources: [{ href: 'javascript:alert(1)', title: 'Trap' }] },
      { type: 'text', text: `**Look:** ${MARKUP}\n\n[a link](javascript:alert(1)) ![a picture](/pixel.png)` },
      { type: 'text', text: ' django==5.1 or flask==3.0' },
      { type: 'done' },
    ]),
  ),
  async play(context) {
    const dialog = await ask(MARKUP, context);
    await dialog.findByText('Look:');
    await waitFor(() =>
      expect(dialog.getByRole('article')).toHaveTextContent(
        `${MARKUP}Look: ${MARKUP}a link a picture django==5.1 or flask==3.0`,
      ),
    );
    await expect(dialog.getByRole('article').querySelector('img, script, a')).toBeNull();
  },
};

/** With no endpoint, nothing is generated, and nothing says that it is. */
export const QuotedFromTheDocs: Story = {
  parameters: { lectern: { site: { search: { askAi: { endpoint: '' } } } } },
  async play(context) {
    const dialog = await ask(QUESTION, context);
    await dialog.findByRole('heading', { name: 'Quoted from the docs' });
    await expect(dialog.getByRole('link', { name: 'Domains › Add a domain' })).toHaveAttribute(
      'href',
      '/domains/#add-a-domain',
    );
    await expect(dialog.queryByText(DISCLAIMER)).toBeNull();
  },
};

export const NothingToQuote: Story = {
  ...QuotedFromTheDocs,
  async play(context) {
    const dialog = await ask('Helm?', context);
    await expect(await dialog.findByText(/^Nothing in the docs matches/)).toBeInTheDocument();
  },
};

const related = [
  { href: '/backups/', title: 'Backups' },
  { href: '/cli/#database', title: 'CLI reference', heading: 'Database commands' },
];
const steps: Quotation = {
  passages: [
    {
      href: '/restore/#from-the-control-panel',
      title: 'Restore a backup',
      heading: 'From the Control Panel',
      text: 'Open Backups.',
      excerpt: ['Open Backups.'],
      markdown: [
        '> **Warning: This overwrites data**\n>\n> Whatever was written since the backup is lost.',
        '1. Open [Backups](/backups/), and choose one.\n2. Select **Restore**, then check the result:',
        '   ```sh\n   stratus app status live\n   ```',
      ].join('\n\n'),
      isCut: true,
    },
  ],
  related,
};

export const QuotedSteps: Story = {
  parameters: withSearch({ quote: async () => steps }, { askAi: { endpoint: '' } }),
  async play(context) {
    const dialog = await ask('How do I restore a backup?', context);
    await expect(await dialog.findByRole('note')).toHaveTextContent('This overwrites data');
    const [, second] = within(dialog.getByRole('figure')).getAllByRole('listitem');
    await expect(second).toHaveTextContent('stratus app status live');
    await expect(dialog.getByRole('link', { name: 'Read the rest on the page' })).toHaveAttribute(
      'href',
      '/restore/#from-the-control-panel',
    );
  },
};

export const NothingMatchesWell: Story = {
  parameters: withSearch({ quote: async () => ({ passages: [], related }) }, { askAi: { endpoint: '' } }),
  async play(context) {
    const dialog = await ask('How do I back up my phone?', context);
    await dialog.findByText(/^Nothing in the docs matches this question well/);
    await expect(dialog.getByRole('heading', { name: 'Partial matches' })).toBeInTheDocument();
    await expect(dialog.queryByRole('figure')).toBeNull();
  },
};

/** From 1280 px, the page narrows and stays in use, so that a source can be read beside the answer. */
export const BesideThePage: Story = {
  globals: on('desktop'),
  render: () => <Page page={docPageAt('/features/domains/')} />,
  parameters: {
    layout: 'fullscreen',
    ...withSearch(
      { quote: async () => steps },
      { askAi: { endpoint: '' } },
      { site: { ...site, navbar: { items: [{ type: 'search' }] } } },
    ),
  },
  async play(context) {
    const dialog = await ask('How do I restore a backup?', context);
    await dialog.findByRole('note');
    const main = screen.getByRole('main');
    // In whole pixels, as `offsetWidth` is. A viewport that is scaled to fit has edges between them.
    await expect(Math.round(fromStart(main)) + main.offsetWidth).toBeLessThanOrEqual(
      Math.round(fromStart(screen.getByRole('dialog'))),
    );
  },
};
