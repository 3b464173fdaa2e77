// Lectern's own versions of some plugins, written as Docusaurus plugins. Their packages need not be installed.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fieldsOf, itemsOf, type Fields } from '../values.ts';
import type { PluginContext } from './context.ts';

type Counterpart = (context: PluginContext, options: Fields) => Fields | null;

const tagManager: Counterpart = (_context, { containerId }) => {
  const id = String(containerId);
  if (!/^[\w-]+$/.test(id) || containerId === undefined)
    throw new Error('"containerId" must be the id of a container, such as "GTM-XXXXXXX".');
  if (process.env.NODE_ENV === 'development') return null;
  const origin = 'https://www.googletagmanager.com';
  return {
    name: 'docusaurus-plugin-google-tag-manager',
    injectHtmlTags: () => ({
      headTags: [
        `<script>(window.dataLayer??=[]).push({"gtm.start":Date.now(),event:"gtm.js"})</script>`,
        `<script async src="${origin}/gtm.js?id=${id}"></script>`,
      ],
      preBodyTags: `<noscript><iframe src="${origin}/ns.html?id=${id}" title="Google Tag Manager" hidden></iframe></noscript>`,
    }),
  };
};

/** A browser keeps the old site's service worker, and with it the old pages, until this one takes its place. */
const RETIRING_WORKER = `addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil(registration.unregister()));
`;

const pwa: Counterpart = ({ baseUrl }, { pwaHead }) => {
  const fromBase = (path: unknown) =>
    typeof path === 'string' && /^(?![a-z]+:|\/\/).*\.\w+$/i.test(path) && !path.startsWith(baseUrl)
      ? baseUrl + path.replace(/^\//, '')
      : path;
  return {
    name: 'docusaurus-plugin-pwa',
    lecternNotice: 'keeps its head tags and manifest, but the site does not work offline',
    injectHtmlTags: () => ({
      headTags: itemsOf(pwaHead)
        .map(fieldsOf)
        .map(({ tagName, href, content, ...rest }) => ({
          tagName,
          attributes: {
            ...rest,
            href: fromBase(href),
            content: /image/i.test(String(rest.name)) ? fromBase(content) : content,
          },
        })),
    }),
    postBuild: ({ outDir }: PluginContext) => writeFileSync(join(outDir, 'sw.js'), RETIRING_WORKER),
  };
};

const idealImage: Counterpart = () => ({
  name: 'docusaurus-plugin-ideal-image',
  getThemePath: () => fileURLToPath(new URL('../runtime/idealImage', import.meta.url)),
});

/** The bundler compiles Sass by itself, with the site's own `sass`. */
const sass: Counterpart = (_context, { sassOptions, additionalData }) => {
  const { includePaths, ...options } = fieldsOf(sassOptions);
  return {
    name: 'docusaurus-plugin-sass',
    lecternSass: { loadPaths: includePaths, ...options, additionalData },
  };
};

/** By the plugin's name without its scope and prefix. */
export const COUNTERPARTS = new Map<string, Counterpart>([
  ['google-tag-manager', tagManager],
  ['pwa', pwa],
  ['ideal-image', idealImage],
  ['sass', sass],
]);
