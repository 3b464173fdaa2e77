import { createRequire } from 'node:module';
import type * as Design from '@lectern/theme/design';

/** Its colour library takes a tenth of a second to load, which only a site with colours of its own should pay. */
export const loadDesign = (): typeof Design => createRequire(import.meta.url)('@lectern/theme/design');
