/** What to use in place of a part of Docusaurus that has no counterpart. The first match counts. */
const ALTERNATIVES: [RegExp, string][] = [
  [
    /Code|Prism|prism|Line|parseLanguage/,
    'Show code with "@theme/CodeBlock". To add to every block, wrap "@theme-original/CodeBlock" in src/theme/CodeBlock.',
  ],
  [/Tabs/, 'Use "@theme/Tabs", whose "value" and "onChange" let your own code keep the choice.'],
  [
    /Admonition/,
    'Use "@theme/Admonition". To change every callout, wrap "@theme-original/Admonition" in src/theme/Admonition.',
  ],
  [
    /Blog/,
    'Read a post with "useBlogPost", and the list of posts from "@generated/docusaurus-plugin-content-blog/default/blog-post-list-prop-default.json". To add to each post, wrap "@theme-original/BlogPostItem".',
  ],
  [
    /Navbar|Logo/,
    'Set the items in "themeConfig.navbar", where one of the type "html" takes any markup. To add to the bar, wrap "@theme-original/Navbar".',
  ],
  [/Footer/, 'Set the links in "themeConfig.footer". To add to the footer, wrap "@theme-original/Footer".'],
  [
    /Announcement/,
    'Set the text in "themeConfig.announcementBar", and read its state with "useAnnouncementBar".',
  ],
  [
    /Sidebar/,
    'Read the items with "useDocsSidebar". To add to the sidebar, wrap "@theme-original/DocSidebar".',
  ],
  [
    /DocCard|GeneratedIndex/,
    'Show the cards with "@theme/DocCardList". To change their look, style ".lectern-card" in your custom CSS.',
  ],
  [/TOC/, 'Read the headings with "useDoc", and show them with "@theme/TOC" or "@theme/TOCInline".'],
  [
    /Search|SEARCH/,
    'Show the search field with "@theme/SearchBar". It searches the version and language of the page automatically.',
  ],
  [
    /[Rr]oute|ComponentCreator|registry|client-modules|History/,
    'Pages are loaded one at a time, with no table of routes. Navigate with "useHistory", list the docs with "useAllDocsData", and load code on demand with React\'s "lazy".',
  ],
  [
    /Doc|Edit|LastUpdated|Tag|Visibility/,
    'Read the page with "useDoc" and its version with "useDocsVersion". To add to each page, wrap "@theme-original/DocItem/Layout".',
  ],
];

export const knownAlternative = (name: string) => ALTERNATIVES.find(([pattern]) => pattern.test(name))?.[1];

/** `name` is a module, or one of a module's exports. */
export const alternativeTo = (name: string) =>
  knownAlternative(name) ??
  (name.startsWith('@theme/')
    ? `Write a component of your own as src/theme/${name.slice('@theme/'.length)}, and this import leads to it.`
    : 'Write it in a file of your own, with the hooks that Lectern\'s guide "Moving from Docusaurus" lists.');

export const unsupportedMessage = (name: string, module: string) =>
  name === 'default'
    ? `Lectern does not support "${module}". ${alternativeTo(module)}`
    : `Lectern does not support "${name}" from "${module}". ${alternativeTo(name)}`;
