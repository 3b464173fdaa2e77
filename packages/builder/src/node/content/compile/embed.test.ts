import { createAnchors } from '@lectern/theme/model';
import { expect, test } from 'vitest';
import { embed } from './embed.ts';

const element = (tag: string, props: object, ...children: object[]) => ({ tag, props, children });
const onList = () => ({ url: '/post/', uniqueAnchor: createAnchors(['intro', 'größe']) });

test('a taken id is renamed, with all that refers to it', () => {
  const content = [
    element('a', { href: '#gr%C3%B6%C3%9Fe', 'aria-describedby': 'intro free other' }),
    element('label', { htmlFor: 'intro' }),
    ...['intro', 'größe', 'free'].map((id) => element('p', { id })),
  ];
  expect(Object.fromEntries(embed(content, onList()))).toEqual({
    intro: 'intro-1',
    größe: 'größe-1',
    free: 'free',
  });
  expect(content.map(({ props }) => props)).toEqual([
    { href: '#gr%C3%B6%C3%9Fe-1', 'aria-describedby': 'intro-1 free other' },
    { htmlFor: 'intro-1' },
    { id: 'intro-1' },
    { id: 'größe-1' },
    { id: 'free' },
  ]);
});

test("a link to a part that is not shown leads to the file's own page", () => {
  const links = () => [element('a', { href: '#later' }), element('a', { href: '/other/#intro' })];
  const [guest, own] = [links(), links()];
  embed(guest, onList());
  embed(own, { uniqueAnchor: createAnchors() });
  expect(guest.map(({ props }) => props.href)).toEqual(['/post/#later', '/other/#intro']);
  expect(own).toEqual(links());
});

test('ids are found in partials, slots and props, but not in drawings', () => {
  const marked = (id: string) => element('b', { id });
  const content = [
    { module: 'm', body: [marked('a'), { slot: 0, children: [marked('b')] }], children: [marked('c')] },
    { tag: 'Admonition', nodeProps: { title: [marked('d')] } },
    element('svg', { id: 'e' }, marked('f')),
  ];
  expect([...embed(content, onList()).keys()]).toEqual(['a', 'b', 'c', 'd']);
});
