import { defineConfig } from '@lectern/builder';

export default defineConfig({
  title: 'Lectern',
  description: 'A React docs theme, a static site builder and an OpenAPI reference.',
});
