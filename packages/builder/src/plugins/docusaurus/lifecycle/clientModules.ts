import { fieldOf, findPlace, type DataFile, type SiteContent, type SiteHost } from '../../../toolkit.ts';
import type { SiteModules } from '../config/SiteModules.ts';
import { runtimeFile } from '../runtimeFile.ts';
import { itemsOf } from '../values.ts';
import type { SitePlugins } from './SitePlugins.ts';

const STYLE_SHEET = /\.(css|s[ac]ss|less)$/;

/** The style sheets and the one script for the `clientModules` of the config and the plugins. */
export function clientModules(
  plugins: SitePlugins,
  { file, source, value }: DataFile,
  modules: SiteModules,
  site: SiteHost,
): Pick<SiteContent, 'styles' | 'scripts'> {
  const written = [...plugins.clientModules, ...itemsOf(fieldOf(value, 'clientModules')).map(String)];
  const files = written.flatMap((path) => {
    const found = modules.resolve(`./${path}`) ?? modules.resolve(path);
    const message = `The client module "${path}" does not exist. Give its path relative to the config file.`;
    if (!found) site.report({ ...findPlace(file, source, ['clientModules', path]), message });
    return found ?? [];
  });
  const styles = files.filter((path) => STYLE_SHEET.test(path));
  const scripts = files.filter((path) => !STYLE_SHEET.test(path));
  if (scripts.length === 0) return { styles };
  const code = [
    `import { followRoutes } from ${JSON.stringify(runtimeFile('clientModules'))};`,
    `import { replayPageEvents } from ${JSON.stringify(runtimeFile('missedPageEvents'))};`,
    ...scripts.map((path, index) => `import * as module${index} from ${JSON.stringify(path)};`),
    'replayPageEvents();',
    `followRoutes([${scripts.map((_path, index) => `module${index}`).join(', ')}]);`,
  ];
  return { styles, scripts: [plugins.generate('client-callbacks.js', code.join('\n'))] };
}
