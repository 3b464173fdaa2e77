export const layoutLabels = {
  skipToContent: 'Skip to main content',
  notFoundTitle: 'Page not found',
  tagsTitle: 'Tags',
  tagTitle: 'Pages tagged “{tag}”',
  redirecting: 'This page has moved to {target}.',
};
