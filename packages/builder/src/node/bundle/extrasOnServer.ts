import type { ContentModule } from '@lectern/theme';
import {
  Accordion,
  CodeFold,
  Feedback,
  Figure,
  FileTree,
  FileTreeItem,
  Kbd,
  Term,
  Video,
  Zoom,
} from '@lectern/theme/extras';

/** Stands for the module of any extra. Node runs the theme as it is, so these need no bundling. */
export const extrasModule: ContentModule = {
  lecternComponents: {
    Accordion,
    CodeFold,
    Feedback,
    Figure,
    FileTree,
    FileTreeItem,
    Kbd,
    Term,
    Video,
    Zoom,
  },
  lecternSlots: () => [],
};
