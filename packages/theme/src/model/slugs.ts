import { slug } from 'github-slugger';

/** Text as an anchor, by GitHub's rules, which Docusaurus follows too. */
export function slugify(text: string): string {
  return slug(text);
}

/** Hands out a page's anchors. A repeated one gets `-1`, `-2` and so on. */
export function createAnchors(reserved: Iterable<string> = []): (wanted: string) => string {
  const taken = new Set(reserved);
  const repeats = new Map<string, number>();
  return (wanted) => {
    let anchor = wanted;
    while (taken.has(anchor)) {
      const count = (repeats.get(wanted) ?? 0) + 1;
      repeats.set(wanted, count);
      anchor = `${wanted}-${count}`;
    }
    taken.add(anchor);
    return anchor;
  };
}
