import { defineConfig } from '@lectern/builder';

export default defineConfig({
  title: 'Lectern',
  description: 'A React docs theme, a static site builder and an OpenAPI reference.',
  // Sections of the first release's manual that have moved.
  redirects: [
    { from: '/plugins/#what-load-returns', to: '/plugins/#load' },
    { from: '/plugins/#what-a-plugin-is-given', to: '/plugins/#the-site-object' },
    { from: '/search/#ask-ai', to: '/ask-ai/' },
    { from: '/search/#answers-from-a-model', to: '/ask-ai/#answers-from-a-model' },
    { from: '/storybook/#review', to: '/storybook/#2-review-whole-pages' },
    { from: '/storybook/#write-a-story', to: '/visual-checks/#write-a-story' },
    { from: '/storybook/#visual-regression', to: '/visual-checks/#visual-regression' },
    { from: '/storybook/#with-another-browser', to: '/visual-checks/#on-another-machine' },
    { from: '/storybook/#chromatic', to: '/visual-checks/#chromatic' },
  ],
});
