import { createContext, useContext } from 'react';
import type { OverrideName } from '../../model/index.ts';
import { defaultBlogLabels } from './model/index.ts';

export const BlogContext = createContext({
  labels: defaultBlogLabels,
  /** The names of the layouts around this component. */
  within: [] as OverrideName[],
});

export const useBlogLabels = () => useContext(BlogContext).labels;
