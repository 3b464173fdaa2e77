import { askLimits, recentHistory, type AskRequest } from '@lectern/theme/model';
import { z } from 'zod';
import { readPostedJson } from '../../endpoint/readBody.ts';
import { Refusal } from '../../endpoint/Refusal.ts';

const requestSchema = z.object({
  question: z.string().trim().min(1).max(askLimits.questionLength),
  history: z
    .array(z.object({ question: z.string(), answer: z.string() }))
    .transform(recentHistory)
    .optional(),
  versions: z.record(z.string(), z.string()).optional(),
  locale: z.string().optional(),
});

export async function readQuestion(request: Request): Promise<AskRequest> {
  const { data, error } = requestSchema.safeParse(await readPostedJson(request));
  if (error) throw new Refusal(400, z.prettifyError(error).slice(0, 500));
  return data;
}
