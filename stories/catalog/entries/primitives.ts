import { config, imported, linkKeys, markdown, type Entries } from './entry.ts';

const retryKeys = { Tab: 'Moves to Retry.', 'Enter or Space': 'Tries again.' };

export const primitives: Entries = {
  'Theme/Primitives/Badge': {
    purpose: 'A word or two of status, beside a heading or in a sentence.',
    avoid:
      'It cannot be pressed, so do not use it as a button or a tag. Its words must make sense without the colour.',
    shape: 'small',
    states: ['default', 'every-tone', 'long'],
    anatomy: { Badge: '.lectern-badge' },
    files: markdown('Edge functions <Badge tone="special">Beta</Badge>'),
  },
  'Theme/Primitives/Button': {
    purpose: 'The main action of a page or a form. With an address, it is a link that looks like a button.',
    avoid: 'Show only one filled button at a time. Within a sentence, use a link.',
    shape: 'small',
    states: ['default', 'outlined', 'disabled', 'long'],
    anatomyOf: 'outlined',
    anatomy: { Button: '.lectern-button', 'Optional icon': '.lectern-button > svg' },
    keys: { Tab: 'Moves to the button.', Enter: 'Presses it.', Space: 'Presses it, unless it is a link.' },
    files: markdown('<Button href="/deploy/" variant="outlined">Get started</Button>'),
  },
  'Theme/Primitives/Link': {
    purpose: "A link that knows the site's base path, and opens a page with no full reload.",
    avoid: 'In Markdown, write an ordinary link. For an action that leads nowhere, use Button.',
    shape: 'small',
    states: ['default'],
    anatomy: { Link: '#storybook-root a' },
    keys: linkKeys,
    files: markdown('[Deploy an app](./deploy.md)'),
  },
  'Theme/Primitives/Collapsible': {
    purpose: 'A section of an interface that opens and closes. A taller one takes longer to move.',
    avoid: 'While it is closed, search and links cannot reach its content. For prose, use Details.',
    shape: 'small',
    states: ['open', 'closed'],
    anatomy: {
      Section: '.lectern-collapsible',
      Button: '.lectern-collapsible > button',
      Content: '.lectern-collapsible > div',
    },
    keys: { Tab: 'Moves to the button.', 'Enter or Space': 'Opens or closes it.' },
    files: imported('Collapsible', '<Collapsible label="Regions">Frankfurt and Virginia.</Collapsible>'),
  },
  'Theme/Primitives/EmptyState': {
    purpose: 'Takes the place of a list that has nothing in it, and says why.',
    avoid: 'If the list could not be loaded, use LoadFailure. While it loads, use Spinner.',
    shape: 'block',
    states: ['default'],
    anatomy: {
      Box: '.lectern-empty',
      'Icon tile': '.lectern-tile',
      Title: '.lectern-empty-title',
      Text: '.lectern-empty-text',
    },
    files: imported(
      'EmptyState',
      '<EmptyState icon={<span>0</span>} title="No notices">\n  Changes will be listed here.\n</EmptyState>',
    ),
  },
  'Theme/Primitives/Spinner': {
    purpose: 'Shows that one part of a page is loading.',
    avoid: 'For a whole page, the ProgressBar appears by itself. Do not show two spinners for one wait.',
    shape: 'small',
    states: ['default', 'large'],
    anatomy: { Ring: '.lectern-spinner' },
    files: imported('Spinner', '<Spinner size="large" label="Loading the prices" />'),
  },
  'Theme/Primitives/ProgressBar': {
    purpose: 'A thin bar along the top of the window, when the next page takes more than 200 ms.',
    avoid:
      'It does not measure progress, and every page already has one. For one part of a page, use Spinner.',
    shape: 'wide',
    states: ['loading', 'idle'],
    anatomy: { Bar: '.lectern-progress-bar' },
    files: config("labels: { pageLoading: 'Loading the next page' }"),
  },
  'Theme/Primitives/LoadFailure': {
    purpose: 'Says that one part did not load, and offers to try again.',
    avoid: 'Use it only where a second try can help. For an empty list, use EmptyState.',
    shape: 'block',
    states: ['default', 'long-message'],
    anatomy: {
      Notice: '.lectern-load-failure',
      Title: '.lectern-load-failure > div',
      Retry: '.lectern-button',
      "Error's text": '.lectern-load-failure > small',
    },
    keys: retryKeys,
    files: imported(
      'LoadFailure',
      '<LoadFailure error={new Error("Offline")} onRetry={() => window.location.reload()} />',
    ),
  },
  'Theme/Primitives/LazyPart': {
    purpose: 'Holds the place of a part whose code loads later: a spinner, then the part or an error.',
    avoid: 'Do not use it for text that should be searchable or readable without JavaScript.',
    shape: 'block',
    states: ['loading', 'loaded', 'failed'],
    anatomy: { Placeholder: '.lectern-lazy-part', Spinner: '.lectern-spinner' },
    keys: retryKeys,
    files: {
      ...imported(
        'lazyModule, LazyPart',
        "export const chart = lazyModule(() => import('./Chart.jsx'));\n\n<LazyPart module={chart}>{({ Chart }) => <Chart />}</LazyPart>",
      ),
      'docs/Chart.jsx': 'export const Chart = () => <svg role="img" aria-label="Requests" />;',
    },
  },
};
