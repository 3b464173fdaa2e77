import type { ContentModule } from '@lectern/theme';
import * as extras from '@lectern/theme/extras';

/** Replaces the module of any extra. Node runs the theme as it is, so these need no bundling. */
export const extrasModule: ContentModule = { lecternComponents: { ...extras }, lecternSlots: () => [] };
