/** A Docusaurus site whose own plugins and preset use every lifecycle method. */
export const sitePluginsSite = {
  'docusaurus.config.ts': `import * as tools from 'old-style';
import fs from 'node:fs';

export default {
  title: tools.greet('Acme'),
  url: 'https://acme.example',
  baseUrl: '/site/',
  staticDirectories: ['public', 'static'],
  clientModules: ['./src/visits', './src/root.js', './src/extra.css'],
  presets: [
    ['classic', { docs: { path: 'generated' }, googleTagManager: { containerId: 'GTM-ACME' } }],
    ['./preset.js', { team: 'Tools' }],
  ],
  themeConfig: { team: { room: 'B12' } },
  plugins: [
    ['@docusaurus/plugin-client-redirects', { redirects: [{ from: '/moved', to: '/data' }] }],
    'ideal-image',
    ['@docusaurus/plugin-pwa', { pwaHead: [{ tagName: 'link', rel: 'manifest', href: 'manifest.json' }] }],
    () => null,
    async function writePages() {
      fs.mkdirSync('generated', { recursive: true });
      fs.writeFileSync('generated/api.md', '# Generated API');
      return { name: 'write-pages' };
    },
    () => ({
      name: 'bundling',
      configureWebpack: (config, isServer, { currentBundler }) => ({
        resolve: { alias: { '@parts': __dirname + '/src/parts', 'native$': 'old-style' } },
        plugins: [new currentBundler.instance.DefinePlugin({ 'process.env': { RELEASE: '"4.2"' } })],
      }),
      configurePostCss(options) {
        const Declaration = (declaration) => void (declaration.value = declaration.value.replace('wide', '7px'));
        const AtRule = { tailwind: (rule) => rule.replaceWith({ selector: 'h6', nodes: [{ prop: 'order', value: '5' }] }) };
        options.plugins.push({ postcssPlugin: 'sizes', Declaration, AtRule });
        return options;
      },
    }),
  ],
};`,
  'node_modules/old-style/index.js': 'Object.assign(module.exports, { greet: (name) => `Hello ${name}` });',
  'preset.js': `module.exports = (context, options) => ({ plugins: [[require.resolve('./plugins/team.ts'), options]] });`,
  'plugins/team.ts': `import { readFileSync, writeFileSync } from 'node:fs';

export const validateOptions = ({ options }) => ({ path: 'team', ...options });

export default function team({ baseUrl, outDir, siteConfig }, options) {
  const { room } = siteConfig.themeConfig.team;
  return {
    name: 'team',
    getPathsToWatch: () => ['../people/*.txt'],
    loadContent: async () => readFileSync('people/all.txt', 'utf8').split(','),
    async contentLoaded({ content, actions }) {
      const people = await actions.createData('people.json', content);
      actions.setGlobalData({ count: content.length });
      actions.addRoute({
        path: baseUrl + options.path,
        component: '@site/src/parts/Team',
        modules: { data: { people } },
        props: { heading: options.team },
      });
    },
    allContentLoaded({ allContent, actions }) {
      const [version] = allContent['docusaurus-plugin-content-docs'].default.loadedVersions;
      const props = { heading: version.docs[0].title, data: { people: allContent.team.default } };
      actions.addRoute({ path: baseUrl + 'again', component: '@site/src/parts/Team', props });
    },
    injectHtmlTags: ({ content }) => ({
      headTags: { tagName: 'meta', attributes: { name: 'room', content: room + ' "$&"' } },
      postBodyTags: ['<p hidden>' + content.length + ' people</p>'],
    }),
    postBuild({ routes, routesPaths, outDir: folder }) {
      const hasPage = readFileSync(folder + '/team/index.html', 'utf8').includes('Ana');
      writeFileSync(outDir + '/routes.json', JSON.stringify({ hasPage, routes, routesPaths }));
    },
  };
}`,
  'people/all.txt': 'Ana,Ben',
  'src/parts/Team.js': `import { greet } from 'native';
import rooms from '@parts/rooms.yml';
import styles from './team.module.scss';

export default ({ heading, data }) => (
  <>
    <h1>{heading}</h1>
    <p className={styles.title}>{[...data.people, greet(process.env.RELEASE), rooms.first].join(', ')}</p>
    <a href="/site/docs/api">The API</a>
  </>
);`,
  'src/parts/rooms.yml': 'first: Attic',
  'src/pages/data.mdx': `import rooms from '!!yaml-loader!../parts/rooms.yml';
import people from '@generated/team/default/people.json';
import same from '../../.docusaurus/team/default/people.json';
import Dot from '/dot.svg';
import { removed } from '../visits.js';

# Data

<Dot />

{[rooms.first, people[0], same[1]].join(' and ')}`,
  'src/pages/old.js': 'export default ({ config, location }) => <p>{config.title + location.pathname}</p>;',
  'src/root.js': `const root = document.querySelector('#__docusaurus');
document.addEventListener('DOMContentLoaded', () => root.append('Ready.'));
window.addEventListener('load', () => root.append('Loaded.'));`,
  'src/visits.js': `export function onRouteDidUpdate({ location, previousLocation }) {
  document.documentElement.dataset.visit = previousLocation?.pathname + ' to ' + location.pathname;
}`,
  'src/extra.css':
    '@tailwind base; #__docusaurus { padding-top: 60px; } #__docusaurus h1 { word-spacing: 3px; } .spaced { letter-spacing: wide; } .dotted { background: url(/dot.svg); }',
  'node_modules/sass/package.json': '{ "version": "1.56.1" }',
  'node_modules/sass/index.js': `exports.compile = (file) => ({ css: require('fs').readFileSync(file, 'utf8').replace('$gap', '9px') });`,
  'src/parts/team.module.scss': '.title { margin: $gap; }',
  'public/both.txt': 'public',
  'static/both.txt': 'static',
  'static/only.txt': 'only',
  'static/dot.svg': '<svg viewBox="0 0 7 7"></svg>',
};
