import { api } from './api.ts';
import { blog } from './blog.ts';
import { content } from './content.ts';
import type { Entries } from './entry.ts';
import { extras } from './extras.ts';
import { layouts } from './layouts.ts';
import { navigation } from './navigation.ts';
import { pageParts } from './pageParts.ts';
import { primitives } from './primitives.ts';
import { search } from './search.ts';

/** In the order of the gallery. */
export const groups: Record<string, Entries> = {
  Content: { ...content, ...extras },
  Navigation: navigation,
  'Parts of a page': pageParts,
  Search: search,
  'API reference': api,
  Blog: blog,
  Layouts: layouts,
  Primitives: primitives,
};

export const entries: Partial<Entries> = Object.assign({}, ...Object.values(groups));
