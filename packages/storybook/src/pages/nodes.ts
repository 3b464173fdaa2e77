import type { ContentNode, JsonObject } from '@lectern/theme/model';

export const node = (tag: string, props: JsonObject, ...children: ContentNode[]): ContentNode => ({
  tag,
  props,
  children,
});

export const paragraph = (...children: ContentNode[]) => node('p', {}, ...children);

export const heading = (id: string, text: string) => node('Heading', { level: 2, id }, text);
