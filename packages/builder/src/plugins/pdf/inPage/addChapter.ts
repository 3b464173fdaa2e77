import type { FoundHeading } from '../contents.ts';

export interface ChapterInput {
  id: string;
  url: string;
  /** The page's whole document. */
  html: string;
  trail: string;
}

/** Runs in the book's page, so it may use nothing outside itself. It appends a page's content and styles. */
export function addChapter({ id, url, html, trail }: ChapterInput): {
  headings: FoundHeading[];
  /** What the page tells its readers has gone wrong, such as a diagram with a syntax error. */
  alerts: string[];
} {
  const source = new DOMParser().parseFromString(html, 'text/html');
  const main = source.querySelector('main') ?? source.createElement('main');
  const all = <Found extends Element = HTMLElement>(selector: string) => [
    ...main.querySelectorAll<Found>(selector),
  ];
  const absolute = (address: string) => URL.parse(address, url)?.href ?? '';

  function addStyles() {
    const own = document.querySelector('[data-book-styles]');
    const known = new Set([...document.head.children].map(({ outerHTML }) => outerHTML));
    for (const sheet of source.querySelectorAll('link[rel~="stylesheet"], style')) {
      if (main.contains(sheet)) continue;
      if (sheet.matches('link')) sheet.setAttribute('href', absolute(sheet.getAttribute('href') ?? ''));
      if (!known.has(sheet.outerHTML)) own?.before(sheet);
    }
  }

  function makeStatic() {
    for (const element of all('script, noscript, template, dialog, .lectern-dark-only')) element.remove();
    for (const player of all('iframe, video, audio')) {
      const address = player.getAttribute('src') ?? player.querySelector('source')?.getAttribute('src');
      if (!address) continue;
      const link = source.createElement('a');
      link.setAttribute('href', address);
      link.textContent = player.title || player.ariaLabel || address;
      player.replaceWith(link);
    }
    for (const details of all('details')) {
      details.removeAttribute('name');
      details.setAttribute('open', '');
    }
    for (const panel of all('[role="tabpanel"][hidden]')) panel.hidden = false;
    for (const tabs of all('.lectern-tabs')) {
      const panels = [...tabs.querySelectorAll(':scope > .lectern-tab-panel')];
      const isCode = panels.every((panel) => panel.querySelector(':scope > .lectern-code-block:only-child'));
      for (const panel of panels) panel.toggleAttribute('data-only-code', isCode);
    }
    // Dark panels would take much ink.
    for (const panel of all('.lectern-code-panel[data-theme]')) panel.removeAttribute('data-theme');
    for (const image of all('img')) image.removeAttribute('loading');
    for (const name of ['src', 'href', 'data'])
      for (const element of all(`[${name}]`)) {
        const address = element.getAttribute(name) ?? '';
        if (element.matches('a') || !address.startsWith('#')) element.setAttribute(name, absolute(address));
      }
    for (const image of all('[srcset]:not([srcset*="data:"])'))
      image.setAttribute(
        'srcset',
        (image.getAttribute('srcset') ?? '').replace(/(?<=^\s*|,\s+)[^\s,]\S*/g, absolute),
      );
  }

  /** Headings get plain ids, which can be found in the PDF. So does whatever has the id of an earlier page's element. */
  function renameIds() {
    const renamed = new Map<string, string>();
    for (const [index, element] of all('[id], h2, h3').entries()) {
      const old = element.id;
      if (old) element.setAttribute('data-anchor', old);
      if (!element.matches('h2, h3') && !old.startsWith('book-') && !document.getElementById(old)) continue;
      element.id = `${id}-${index}`;
      if (old && !renamed.has(old)) renamed.set(old, element.id);
    }
    const inReferences = (text: string) =>
      text.replace(/#([^\s"'(){},.:>[#;]+)/g, (whole, old: string) =>
        renamed.has(old) ? `#${renamed.get(old)}` : whole,
      );
    for (const style of all('style')) style.textContent = inReferences(style.textContent);
    for (const element of all('*'))
      for (const attribute of element.attributes) {
        const { name, localName, value } = attribute;
        if (/^(aria-(labelledby|describedby|controls)|for|headers)$/.test(name))
          attribute.value = value.replace(/\S+/g, (old) => renamed.get(old) ?? old);
        else if (/url\(["']?#/.test(value) || (localName === 'href' && value.startsWith('#')))
          attribute.value = inReferences(value);
      }
  }

  addStyles();
  makeStatic();
  renameIds();
  // A page's own `<style>` is for that page alone.
  for (const style of all('style:not(svg *)'))
    style.textContent = `@scope ([data-chapter="${id}"]) { ${style.textContent} }`;

  const section = Object.assign(document.createElement('section'), { className: 'lectern-book-chapter', id });
  Object.assign(section.dataset, { chapter: id });
  if (trail)
    section.append(
      Object.assign(document.createElement('p'), { className: 'lectern-book-trail', textContent: trail }),
    );
  main.removeAttribute('id');
  section.append(main);
  document.body.append(section);

  const textOf = (element: Element) => {
    const copy = element.cloneNode(true) as Element;
    for (const repeat of copy.querySelectorAll('.katex-mathml')) repeat.remove();
    return copy.textContent.replace(/\s+/g, ' ').trim();
  };
  return {
    headings: all(':is(h2, h3)[data-anchor]')
      .map((heading) => ({ id: heading.id, text: textOf(heading), level: Number(heading.tagName[1]) }))
      .filter(({ text }) => text),
    alerts: all('.lectern-code-block + [role="alert"], .lectern-load-failure').map(textOf),
  };
}
