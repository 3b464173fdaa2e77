import type { ParsedFile } from '@lectern/theme/model';
import { TagSet } from '../../../toolkit.ts';
import type { BlogSettings } from '../options.ts';
import { routeNamer } from './routeNamer.ts';

export type Tag = ReturnType<TagSet['of']>[number];

/** The tags of one blog. */
export class Tags extends TagSet {
  /** The route of the list of tags. */
  readonly route: string;

  constructor(file: ParsedFile | undefined, { route, routes }: BlogSettings) {
    const index = route + routes.tags.slice(1);
    super(routeNamer(index, 'tag'));
    this.route = index;
    if (file) this.describe(file);
  }
}
