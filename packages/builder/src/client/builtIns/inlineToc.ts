import type { ContentElement, TocEntry } from '@lectern/theme/model';

/** Fills the empty list of a `<TOCInline />`, once the page's headings are known. */
export function fillInlineToc(list: ContentElement, headings: TocEntry[], min: number, max: number): void {
  const open = [{ level: 0, items: (list.children ??= []) }];
  let last: ContentElement | undefined;
  for (const { id, text, level } of headings.filter(
    (heading) => heading.level >= min && heading.level <= max,
  )) {
    while (open.length > 1 && level < (open.at(-1)?.level ?? 0)) open.pop();
    const parent = open.at(-1);
    if (parent && !last) parent.level = level;
    else if (parent && level > parent.level) {
      const items: ContentElement[] = [];
      last?.children?.push({ tag: 'ul', children: items });
      open.push({ level, items });
    }
    last = {
      tag: 'li',
      children: [{ tag: 'a', props: { href: `#${encodeURIComponent(id)}` }, children: [text] }],
    };
    open.at(-1)?.items.push(last);
  }
}
