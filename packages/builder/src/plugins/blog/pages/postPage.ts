import type { HeadTag, PageDefinition } from '../../../toolkit.ts';
import type { Blog } from '../loadBlog.ts';
import type { Post } from '../posts/readPost.ts';
import { frame } from './frame.ts';
import { postSummary, profile } from './views.ts';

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
    title: post.isListed ? post.title : undefined,
    file: source.file,
    place: source.placeOf('slug'),
    async load(tools) {
      const compiled = await tools.compile(source.file, {
        title: post.title,
        markdown: settings.markdown,
        editUrl: settings.editUrl,
        lastUpdate: settings.lastUpdate,
      });
      const { title, titleId, hideTitle, toc, editUrl, lastUpdate } = compiled;
      const { head, ...layout } = frame(blog, 'BlogPost', {
        post: {
          ...postSummary(post, blog, tools),
          title,
          titleId,
          hideTitle,
          toc,
          authors: post.authors.map((author) => profile(author, blog, tools)),
          editUrl,
          lastUpdate,
          description: compiled.lead,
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
