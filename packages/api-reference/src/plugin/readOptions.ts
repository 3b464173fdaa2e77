import type { DataOptions } from '@lectern/theme/model';
import { exactNumber } from '../model/json.ts';

/** How the files of an API are read. */
export const READ_OPTIONS: DataOptions = { maxMegabytes: 50, longNumber: exactNumber };
