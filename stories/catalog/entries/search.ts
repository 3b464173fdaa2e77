import { config, type Entries } from './entry.ts';

const dialogKeys = {
  'Ctrl+K, Cmd+K or /': 'Opens search from anywhere on the page.',
  'Up or Down': 'Moves between the results.',
  Enter: 'Opens the selected result.',
  Escape: 'Closes the dialog, and returns to where the reader was.',
};

export const search: Entries = {
  'Theme/Features/Search': {
    purpose: 'Finds pages and sections while the reader types. It needs no account or server.',
    avoid: 'It does not replace a clear sidebar. If you already have an Algolia index, see Hosted search.',
    shape: 'dialog',
    states: ['results', 'empty', 'recent-searches', 'no-results', 'loading-results', 'failed'],
    anatomy: {
      Dialog: '.lectern-search-dialog',
      Field: '.lectern-search-header input',
      'Ask AI button': '.lectern-search-header .lectern-button',
      'Selected result': '[role="option"][aria-selected="true"]',
      'Matched word': '[role="option"][aria-selected="false"] mark',
      'Key hints and all results': '.lectern-search-dialog > div:last-child',
    },
    keys: dialogKeys,
    files: config("search: { placeholder: 'Search the handbook' }"),
  },
  'Theme/Features/Ask AI': {
    purpose: 'Answers a question from the docs, with its sources. With no model, it quotes the best passage.',
    avoid:
      'Where a wrong answer could do harm, set no `endpoint`, so that it only quotes. `askAi: false` removes it.',
    shape: 'dialog',
    states: ['answered', 'empty', 'waiting', 'quoted-steps', 'nothing-matches-well', 'failed'],
    anatomy: {
      Panel: '[role="dialog"]',
      Field: '[role="dialog"] input',
      Question: '[role="dialog"] article h2',
      'Answer and sources': '[role="dialog"] article',
      Notice: '[role="dialog"] output + div',
    },
    keys: {
      Enter: 'Sends the question.',
      Tab: 'Moves to the answer and its links.',
      Escape: 'Goes back to search. A second press closes it.',
    },
    files: config("search: { askAi: { endpoint: '/api/ask' } }"),
  },
  'Theme/Features/Hosted search': {
    purpose: "Algolia's DocSearch dialog, in the theme's colours.",
    avoid: 'It needs an Algolia account and a crawled index. Without them, use the built-in Search.',
    shape: 'dialog',
    states: ['results', 'empty', 'no-results', 'failed'],
    anatomy: {
      Dialog: '.DocSearch-Modal',
      Field: '.DocSearch-Input',
      Section: '.DocSearch-Hit-source',
      Result: '.DocSearch-Hit',
      Footer: '.DocSearch-Footer',
    },
    keys: dialogKeys,
    files: config("search: { appId: 'YOURAPPID', apiKey: 'your-search-only-key', indexName: 'docs' }"),
  },
  'Theme/Layouts/Search page': {
    purpose: 'All the results of a query, on a page whose address can be shared.',
    avoid:
      'Most readers use the dialog, so this page needs no navbar link. `searchPagePath: false` removes it.',
    shape: 'page',
    states: ['results', 'no-results', 'with-versions', 'failed'],
    anatomy: {
      Page: '.lectern-search-page',
      Title: '.lectern-search-page h1',
      Field: '.lectern-search-page input',
      "Result's title": '.lectern-search-page h2',
    },
    keys: {
      Tab: 'Moves from the field through the results.',
      Enter: 'Opens a result, or shows more of them.',
    },
    files: config("search: { searchPagePath: 'search' }"),
  },
};
