import type { ApiComparison } from '@lectern/theme/model';
import { z } from 'zod';

const texts = z.array(z.string()).optional();
const schema = z.object({
  title: z.string(),
  changes: z.array(
    z.object({ isBreaking: z.boolean(), description: z.string(), names: texts, operations: texts }),
  ),
});

/** What `onCompare` returned. */
export function checkedComparison(result: unknown): ApiComparison | undefined {
  const { success, data } = schema.nullish().safeParse(result);
  if (success) return data ?? undefined;
  throw new Error('It must return nothing, or { title, changes: [{ isBreaking, description }] }.');
}
