import type { ContentNode, PluginPage, PluginPageContent, PluginPageTools } from '@lectern/theme/model';
import { blocks, escapeMarkdown, inlineCode } from '../model/markdown.ts';
import type { Operation } from '../model/operations.ts';
import { operationView } from '../model/operationView.ts';
import { objectView } from '../model/resourceObject.ts';
import type { Resource } from '../model/resources.ts';
import { linesOf, searchRecordOf, textOf } from '../model/searchRecords.ts';
import type { OperationLink } from '../model/views.ts';
import { routeOf, type Api } from './loadApi.ts';
import { isOwnedBy } from './pagePlan.ts';
import { COMPONENTS_FILE, createPageTools, summarise, tryItOf } from './pageTools.ts';

const linkTo = ({ method, path, summary, definition }: Operation, href: string): OperationLink => ({
  href,
  method,
  path,
  summary,
  deprecated: definition.deprecated === true || undefined,
});

/** Lists operations that are shown elsewhere. A link to the anchor that one would have here leads on to it. */
function indexOfOthers(api: Api, operations: Operation[]) {
  const links = operations.map((one) => ({ ...linkTo(one, api.hrefs.get(one) ?? ''), id: one.anchor }));
  const byAnchor = new Map(operations.map((operation) => [operation.anchor, operation]));
  return {
    node: { tag: 'OperationIndex', props: { operations: links } },
    markdown: links
      .map(
        (link) =>
          `- [${escapeMarkdown(link.summary)}](${link.href}): ${inlineCode(`${link.method} ${link.path}`)}`,
      )
      .join('\n'),
    reachesAnchor(anchor: string) {
      const operation = byAnchor.get(anchor.replace(/\..*/s, ''));
      return (operation && api.scopes.get(operation)?.reaches(anchor)) ?? false;
    },
  };
}

function loadResource(api: Api, resource: Resource, tools: PluginPageTools): PluginPageContent {
  const { title, description = '', operations } = resource;
  const { object, isSplit, room = 0 } = api.plans.get(resource) ?? {};
  const shown = isSplit ? [] : operations;
  const page = createPageTools(
    api,
    tools,
    operations.map(({ anchor }) => anchor),
    resource,
  );
  const { budget } = page.context;
  let left = room;

  /** Most sections need less than an even share of the room for nested fields, so each may take two. */
  function withShare<View>(sectionsLeft: number, make: () => View): View {
    const share = Math.min(left, (2 * left) / sectionsLeft);
    budget.left = share;
    const view = make();
    left -= share - budget.left;
    return view;
  }

  const introduction = page.introduction(description);
  const about = object && withShare(shown.length + 1, () => objectView(object, page.context));
  const views = shown.map((operation, index) =>
    withShare(shown.length - index, () => operationView(operation, page.context)),
  );
  const own = shown.filter((operation) => isOwnedBy(operation, resource));
  for (const operation of own) api.scopes.set(operation, page.scope);

  const opening: ContentNode[] = about ? [{ tag: 'ApiObject', props: { object: about } }] : [];
  const others = isSplit ? indexOfOthers(api, operations) : undefined;
  const links = shown.map((operation) => linkTo(operation, `#${encodeURIComponent(operation.anchor)}`));
  const heading = (): ContentNode => ({
    tag: 'Heading',
    props: { level: 2, id: page.context.anchor('operations') },
    children: [api.labels.operations],
  });
  const body: ContentNode[] = others
    ? [...opening, ...(about ? [heading()] : []), others.node]
    : [
        { tag: 'OperationIndex', props: { operations: links } },
        ...opening,
        ...views.map((operation) => ({ tag: 'ApiOperation', props: { operation, tryIt: tryItOf(api) } })),
      ];
  const { anchors, reachesAnchor } = page.finish();
  return {
    title,
    tabTitle: `${title} | ${api.title}`,
    description: summarise(textOf(introduction)),
    fullWidth: true,
    module: COMPONENTS_FILE,
    content: page.withLabels([...introduction, ...body]),
    anchors,
    reachesAnchor: (anchor) => reachesAnchor(anchor) || (others?.reachesAnchor(anchor) ?? false),
    searchRecords: [
      { text: linesOf(introduction) },
      ...views.filter(({ id }) => own.some(({ anchor }) => anchor === id)).map(searchRecordOf),
    ],
    markdown: `${blocks(
      `# ${escapeMarkdown(title)}`,
      description,
      about && page.write.object(about),
      others && blocks(`## ${api.labels.operations}`, others.markdown),
      ...views.map((view) => page.write.operation(view)),
    )}\n`,
  };
}

/** A resource with its object, and its operations or the links to their pages. */
export const resourcePage = (api: Api, resource: Resource): PluginPage => ({
  route: routeOf(api, resource),
  place: { file: api.options.description, line: 1 },
  load: (tools) => loadResource(api, resource, tools),
});

/** A numbered page of a large resource, as version 0.1 made them. It is in no list, and leads to its operations. */
export const formerPage = (api: Api, part: Resource): PluginPage => ({
  route: routeOf(api, part),
  place: { file: api.options.description, line: 1 },
  load(tools) {
    const page = createPageTools(
      api,
      tools,
      part.operations.map(({ anchor }) => anchor),
    );
    const { node, reachesAnchor } = indexOfOthers(api, part.operations);
    return {
      ...page.finish(),
      title: part.title,
      lead: api.labels.moved,
      unlisted: true,
      fullWidth: true,
      module: COMPONENTS_FILE,
      content: page.withLabels([node]),
      reachesAnchor,
    };
  },
});
