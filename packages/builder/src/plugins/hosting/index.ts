import { z, type LecternPlugin } from '../../toolkit.ts';
import { HostFiles } from './HostFiles.ts';
import { HOSTS, hostWarnings } from './hostWarnings.ts';
import { ScriptPolicy } from './ScriptPolicy.ts';

const schema = z.object({
  host: z.enum(HOSTS).optional(),
  scriptSources: z
    .array(z.string().regex(/^[!-+\--:<-~]+$/, 'must be one source, with no space, comma or semicolon.'))
    .default([]),
});

/** Writes the hosts' files: redirects, and headers with a policy that allows exactly the scripts of the site's pages. */
export function hosting(): LecternPlugin {
  const policy = new ScriptPolicy();
  const files = new HostFiles(policy);
  return {
    name: 'hosting',
    cacheKey: '',
    configKeys: ['host', 'scriptSources'],
    onConfig(tools) {
      const settings = tools.check(schema, tools.config, 'The config');
      files.host = settings?.host;
      policy.allowSources(settings?.scriptSources ?? []);
    },
    onHtml: ({ html }) => policy.allowScriptsOf(html),
    onFinish: (result, site) => files.add(result, site),
    onBuildEnd: () => files.files(),
    onWritten({ folder, report }, site) {
      const { rules, host } = files;
      if (site.base !== rules.bases[0]) return;
      for (const { place, message } of hostWarnings(rules, host, folder))
        report({ ...(place ?? site.placeInConfig('host')), kind: 'warning', message });
    },
  };
}
