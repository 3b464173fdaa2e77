import { z } from 'zod';
import { ModelError } from './ModelError.ts';

/** One chunk of a stream, or a whole completion. */
export interface Reply {
  text: string;
  finishReason?: string;
}

const QUOTED_LENGTH = 300;

const message = z.object({ content: z.string().nullish() }).nullish();
// A chunk may have no choices: Azure sends its filter's results that way, and others the usage.
const replySchema = z.object({
  choices: z.array(z.object({ delta: message, message, finish_reason: z.string().nullish() })).nullish(),
  error: z.unknown().optional(),
});

const name = z.string().optional().catch(undefined);
const errorSchema = z.object({
  error: z.union([
    z.string().transform((text) => ({ message: text, code: undefined, type: undefined })),
    z.object({ message: name, code: name, type: name }),
  ]),
});

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Some APIs repeat the key in their errors. */
const quote = (text: string, apiKey: string) =>
  text.replaceAll(apiKey, '…').replace(/\s+/g, ' ').trim().slice(0, QUOTED_LENGTH);

/** What a failed response says went wrong. */
export function errorIn(text: string, apiKey: string): { message: string; code?: string } {
  const error = errorSchema.safeParse(parseJson(text)).data?.error;
  const code = error?.code ?? error?.type;
  return {
    message: quote(`${error?.message ?? text}${code ? ` (${code})` : ''}`, apiKey) || 'no details.',
    code,
  };
}

export function parseReply(text: string, apiKey: string): Reply {
  const { data } = replySchema.safeParse(parseJson(text));
  if (!data)
    throw new ModelError(
      `The model's API sent something that is not a chat completion: ${quote(text, apiKey)}`,
    );
  if (data.error) {
    const { message: details, code } = errorIn(text, apiKey);
    throw new ModelError(`The model's API sent an error: ${details}`, { code });
  }
  const [choice] = data.choices ?? [];
  return {
    text: (choice?.delta ?? choice?.message)?.content ?? '',
    finishReason: choice?.finish_reason ?? undefined,
  };
}
