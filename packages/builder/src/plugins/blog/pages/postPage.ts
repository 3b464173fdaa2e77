import { relative } from 'node:path';
import { encodePath } from '@lectern/theme/model';
import type { HeadTag, PageDefinition } from '../../../toolkit.ts';
import type { Blog } from '../loadBlog.ts';
import type { Post } from '../posts/readPost.ts';
import { frame } from './frame.ts';
import { postSummary, profile } from './views.ts';

function editUrlOf({ source }: Post, { settings: { editUrl }, site }: Blog): string | undefined {
  const custom = source.frontMatter.custom_edit_url;
  if (custom !== undefined) return typeof custom === 'string' ? custom : undefined;
  const path = encodePath(relative(site.root, source.file).replaceAll('\\', '/'));
  return editUrl && new URL(`./${path}`, editUrl.replace(/\/?$/, '/')).href;
}

function articleTags({ date, tags }: Post): HeadTag[] {
  const meta = (property: string, content: string): HeadTag => ({
    tag: 'meta',
    attributes: { property, content },
  });
  return [
    meta('og:type', 'article'),
    meta('article:published_time', new Date(date.time).toISOString()),
    ...tags.map(({ label }) => meta('article:tag', label)),
  ];
}

export function postPage(post: Post, neighbours: { newer?: Post; older?: Post }, blog: Blog): PageDefinition {
  const { site, settings } = blog;
  const { route, source } = post;
  const linkTo = (other?: Post) => other && { label: other.title, href: site.url(other.route) };
  return {
    route,
    file: source.file,
    place: source.placeOf('slug'),
    async load(tools) {
      const compiled = await tools.compile(source.file, { title: post.title, markdown: settings.markdown });
      const { title, titleId, hideTitle, toc } = compiled;
      const { head, ...layout } = frame(blog, 'BlogPost', {
        post: {
          ...postSummary(post, blog, tools),
          title,
          titleId,
          hideTitle,
          toc,
          authors: post.authors.map((author) => profile(author, blog, tools)),
          editUrl: editUrlOf(post, blog),
          markdownUrl: site.url(`${route}index.md`),
          newer: linkTo(neighbours.newer),
          older: linkTo(neighbours.older),
        },
      });
      return {
        ...compiled,
        ...layout,
        head: [...head, ...articleTags(post)],
        breadcrumbs: [{ label: blog.title, href: site.url(settings.route) }, { label: title }],
      };
    },
  };
}
