export interface LinkTargets {
  /** From a decoded path with no slash at its end, to the id of its chapter. */
  chapters: [path: string, id: string][];
  /** Where the site is published. */
  origin: string | undefined;
  /** The ids whose places must be in the PDF, though no link may lead to them. */
  wanted: string[];
}

/**
 * Runs in the book's page, so it may use nothing outside itself. A link stays in the book if its page is there, and
 * else goes to the site. Gives the number of links that became text because the site has no address.
 */
export function linkChapters({ chapters, origin, wanted }: LinkTargets): number {
  const idByPath = new Map(chapters);
  const published = origin && new URL(origin).origin;
  function decoded(text: string) {
    try {
      return decodeURIComponent(text);
    } catch {
      return text;
    }
  }

  function targetIn(chapterId: string, anchor: string): string {
    const name = CSS.escape(anchor);
    const target = anchor
      ? document.getElementById(chapterId)?.querySelector(`[data-anchor="${name}"], a[name="${name}"]`)
      : undefined;
    if (!target?.checkVisibility()) return chapterId;
    return (target.id ||= `${chapterId}-${anchor}`);
  }

  let unlinked = 0;
  for (const link of document.querySelectorAll('.lectern-book-chapter a[href]')) {
    const url = URL.parse(link.getAttribute('href') ?? '');
    if (!url || url.protocol === 'javascript:') link.removeAttribute('href');
    if (!url || (url.origin !== location.origin && url.origin !== published)) continue;
    const chapterId = idByPath.get(decoded(url.pathname).replace(/(\/index)?\.html$|\/$/, ''));
    if (chapterId)
      link.setAttribute('href', `#${encodeURIComponent(targetIn(chapterId, decoded(url.hash.slice(1))))}`);
    else if (published) link.setAttribute('href', published + url.pathname + url.search + url.hash);
    else {
      link.removeAttribute('href');
      if (link.checkVisibility()) unlinked++;
    }
  }

  // The browser writes down only the places that a link leads to.
  const hidden = Object.assign(document.createElement('div'), { hidden: true });
  for (const id of wanted) hidden.append(Object.assign(document.createElement('a'), { href: `#${id}` }));
  document.body.append(hidden);
  return unlinked;
}
