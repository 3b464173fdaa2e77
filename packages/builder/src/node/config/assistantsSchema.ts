import type { Assistant } from '@lectern/theme/model';
import { z } from 'zod';
import { oneOf } from './validate.ts';

const KNOWN = {
  chatgpt: { label: 'ChatGPT', url: 'https://chatgpt.com/?q={prompt}' },
  claude: { label: 'Claude', url: 'https://claude.ai/new?q={prompt}' },
  perplexity: { label: 'Perplexity', url: 'https://www.perplexity.ai/search?q={prompt}' },
} satisfies Record<string, Assistant>;

const known = z.enum(['chatgpt', 'claude', 'perplexity']).transform((name) => KNOWN[name]);

const own = z.strictObject({
  label: z.string().min(1),
  url: z
    .string()
    .regex(
      /^(?!javascript:|data:)[a-z][\w+.-]*:.*\{(prompt|url)\}/i,
      'must be a full URL that contains {prompt} or {url}.',
    ),
});

export const assistantsSchema = z.array(
  oneOf<Assistant>((value) => (typeof value === 'string' ? known : own)),
);
