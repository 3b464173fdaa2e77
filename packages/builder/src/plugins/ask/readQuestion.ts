import { askLimits, recentHistory, type AskRequest } from '@lectern/theme/model';
import { z } from 'zod';

const MAX_BODY_BYTES = 100_000;

/** A request that is not answered. Its message is safe to send. */
export class Refusal extends Error {
  readonly status: number;
  readonly headers: Record<string, string>;

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

const requestSchema = z.object({
  question: z.string().trim().min(1).max(askLimits.questionLength),
  history: z
    .array(z.object({ question: z.string(), answer: z.string() }))
    .transform(recentHistory)
    .optional(),
  versions: z.record(z.string(), z.string()).optional(),
  locale: z.string().optional(),
});

/** Stops reading at the limit, whatever the headers claim. */
async function readBody({ body }: Request): Promise<string> {
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) throw new Refusal(413, `The body is over ${MAX_BODY_BYTES} bytes.`);
      controller.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(limited, { preventCancel: true })).text();
}

export async function readQuestion(request: Request): Promise<AskRequest> {
  if (request.method !== 'POST') throw new Refusal(405, 'Send the question in a POST.', { allow: 'POST' });
  // A page on another origin cannot send this type without asking first.
  if (!/^application\/json\b/i.test(request.headers.get('content-type') ?? ''))
    throw new Refusal(415, 'The content type must be application/json.');
  const text = await readBody(request);
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw new Refusal(400, 'The body is not JSON.');
  }
  const { data, error } = requestSchema.safeParse(body);
  if (error) throw new Refusal(400, z.prettifyError(error).slice(0, 500));
  return data;
}
