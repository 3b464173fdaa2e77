import { z, type LecternPlugin } from '../../toolkit.ts';
import { HostFiles } from './HostFiles.ts';
import { ScriptPolicy } from './ScriptPolicy.ts';

const schema = z.object({
  scriptSources: z
    .array(z.string().regex(/^[!-+\--:<-~]+$/, 'must be one source, with no space, comma or semicolon.'))
    .default([]),
});

/** Writes `_redirects`, and `_headers` with a policy that allows exactly the scripts of the site's pages. */
export function hosting(): LecternPlugin {
  const policy = new ScriptPolicy();
  const files = new HostFiles(policy);
  return {
    name: 'hosting',
    configKeys: ['scriptSources'],
    onConfig: (tools) =>
      policy.allowSources(tools.check(schema, tools.config, 'The config')?.scriptSources ?? []),
    onHtml: ({ html }) => policy.allowScriptsOf(html),
    onFinish: (result, site) => files.add(result, site),
    onBuildEnd: () => files.files(),
  };
}
