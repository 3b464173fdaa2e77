// The one place where the core names a plugin.
import { ask } from '../../plugins/ask/index.ts';
import { docusaurus } from '../../plugins/docusaurus/index.ts';
import { hosting } from '../../plugins/hosting/index.ts';
import { llms } from '../../plugins/llms/index.ts';
import { search } from '../../plugins/search/index.ts';
import { sitemap } from '../../plugins/sitemap/index.ts';
import type { DefaultPlugins } from '../config/runConfigHooks.ts';

export { CONFIG_FILES as OTHER_CONFIG_FILES } from '../../plugins/docusaurus/index.ts';

/** Each keeps what it reads from the config, so each reading of it needs new ones. */
export const defaultPlugins = (): DefaultPlugins => ({
  first: [docusaurus()],
  last: [search(), ask(), llms(), sitemap(), hosting()],
});
