import type { ContentElement, ContentNode, JsonObject } from '@lectern/theme/model';
import type { PageLinks } from '../../links/linker.ts';
import type { PageModule } from '../../model/page.ts';
import type { Problem } from '../../model/problem.ts';
import type { Highlight, Site } from '../../model/site.ts';
import type { Document } from './loadDocument.ts';
import type { Slots } from './pageModule.ts';

/** What a page and all its partials share while they are compiled. */
export interface PageContext {
  site: Site;
  links: PageLinks;
  problems: Problem[];
  /** Cards for the pages of the current sidebar category. */
  categoryCards: () => ContentNode;
  /** For fences. By default they are highlighted at once. */
  highlight?: Highlight;
  /** In order. They get their anchors once the whole page is converted. */
  headings: ContentElement[];
  /** The anchors of everything else. */
  ids: Set<string>;
  /** Lists to fill with the page's headings. */
  inlineTocs: { list: ContentElement; min: number; max: number }[];
  modules: Map<string, PageModule>;
  partialsUsed: number;
  hasCodeMarks?: boolean;
}

/** The compiler's state at one place in a page or partial. */
export interface Scope {
  document: Document;
  page: PageContext;
  slots: Slots;
  /** The props that are known at build time. */
  props: JsonObject;
  inSvg: boolean;
  inFileTree?: boolean;
  depth: number;
  /** Emoji shortcodes are not replaced here: in code, and in a heading, whose anchor is made from the typed text. */
  asTyped?: boolean;
}
