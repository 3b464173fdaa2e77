import { oneOf, z } from '../../toolkit.ts';

export interface SitemapConfig {
  /** Pages whose URL path matches one of these globs are left out. The path includes the base. */
  ignorePatterns?: string[];
  /** `sitemap.xml` by default. */
  filename?: string;
}

const options = z.strictObject({
  ignorePatterns: z.array(z.string().min(1)).optional(),
  filename: z
    .string()
    .regex(/^\w[\w.-]*(\/\w[\w.-]*)*$/, 'must be a file name, such as "sitemap.xml".')
    .optional(),
});

export const settingsSchema = z.object({
  sitemap: oneOf<SitemapConfig | false>((value) => (value === false ? z.literal(false) : options)).optional(),
});
