import { useContext, useMemo, type ComponentType } from 'react';
import type { OverrideName } from '../../model/index.ts';
import { useEnvironment } from '../../provider/context.ts';
import { renderPart } from '../../provider/overridable.tsx';
import type { PartProps, ThemeOverrides } from '../../provider/overrides.ts';
import { BlogContext } from './context.ts';
import type { BlogInfo, BlogLabels } from './model/index.ts';

export interface BlogLayoutProps {
  /** The blog that the page belongs to. */
  blog: BlogInfo;
  /** Replacements for `defaultBlogLabels`. They apply to the entries inside too. */
  labels?: Partial<BlogLabels>;
}

/**
 * A layout as it is exported. The builder renders it directly, so it finds the site's override itself.
 * Inside that override it renders the default, so that an override can import it without endless recursion.
 */
export function blogLayout<Name extends OverrideName>(name: Name, Default: ComponentType<PartProps[Name]>) {
  return function BlogLayout(props: PartProps[Name] & Pick<BlogLayoutProps, 'labels'>) {
    const overrides: ThemeOverrides = useEnvironment().overrides ?? {};
    const outer = useContext(BlogContext);
    const { labels } = props;
    const inner = useMemo(
      () => ({ labels: { ...outer.labels, ...labels }, within: [...outer.within, name] }),
      [outer, labels],
    );
    const Override = outer.within.includes(name) ? undefined : overrides[name];
    return <BlogContext value={inner}>{renderPart<PartProps[Name]>(Default, Override, props)}</BlogContext>;
  };
}
