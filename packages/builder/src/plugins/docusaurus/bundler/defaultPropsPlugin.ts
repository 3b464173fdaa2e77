import { join } from 'node:path';
import type { Plugin } from 'vite';
import { isFile, isInside, readText } from '../../../toolkit.ts';
import { runtimeFile } from '../runtimeFile.ts';
import { COMPONENT_FILE, sourceTexts } from '../sourceTexts.ts';

/** Keeps `defaultProps` working in the code and pages of a site that was written for a React older than 19. */
export function defaultPropsPlugin(root: string): Plugin | undefined {
  const manifest = join(root, 'package.json');
  const isOlder = isFile(manifest) && /"react":\s*"[~^]?1[6-8]\b/.test(readText(manifest));
  if (!isOlder || !sourceTexts(root, COMPONENT_FILE).some((text) => text.includes('.defaultProps')))
    return undefined;
  const isOwn = (id: string) => id.startsWith('\0lectern:page') || isInside(join(root, 'src'), id);
  return {
    name: 'lectern:docusaurus-default-props',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^react\/jsx(-dev)?-runtime$/ },
      handler: (_specifier, importer) =>
        importer && isOwn(importer) ? runtimeFile('jsxWithDefaults') : null,
    },
  };
}
