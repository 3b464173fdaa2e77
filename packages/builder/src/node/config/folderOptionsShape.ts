import { z } from 'zod';
import type { EditedPage, FolderOptions } from '../model/folderOptions.ts';
import { oneOf } from './validate.ts';

const patterns = z.array(z.string().min(1)).optional();
const flag = z.boolean().optional();

/** The schemas of the options that every folder of pages has. */
export const folderOptionsShape = {
  include: patterns,
  exclude: patterns,
  editUrl: oneOf<FolderOptions['editUrl']>((value) =>
    typeof value === 'function'
      ? z.custom<(page: EditedPage) => string>()
      : z.url('must be a URL, such as "https://github.com/acme/docs/edit/main/", or a function.'),
  ).optional(),
  lastUpdate: oneOf<FolderOptions['lastUpdate']>((value) =>
    typeof value === 'object' ? z.strictObject({ time: flag, author: flag }) : flag,
  ).optional(),
} satisfies Record<keyof FolderOptions, z.ZodType>;
