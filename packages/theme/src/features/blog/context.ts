import { createContext, useContext } from 'react';
import type { OverrideName } from '../../model/index.ts';
import { defaultBlogLabels } from './model/index.ts';

export const BlogContext = createContext({
  labels: defaultBlogLabels,
  /** The layouts that this place is inside. */
  within: [] as OverrideName[],
});

export const useBlogLabels = () => useContext(BlogContext).labels;
