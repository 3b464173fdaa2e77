// A plain `fetch`, since OpenAI's SDK adds headers from `OPENAI_*` variables to a request for any host.
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { readUpTo } from '../../endpoint/readBody.ts';
import { ModelError } from './ModelError.ts';
import { errorIn, parseReply, type Reply } from './modelReply.ts';

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

interface ModelSettings {
  url: string;
  apiKey: string;
  model: string;
  maxTokens: number;
  maxTokensParameter: string | false;
}

/** Twice the average for English. It limits the answer of a server that ignores the token limit. */
const CHARACTERS_PER_TOKEN = 8;
/** For one event of a stream, or a whole response that is not streamed. */
const MAX_REPLY_BYTES = 1_000_000;
const ADVICE = 'Check that the URL is the base of an OpenAI-compatible API. It often ends in "/v1".';

/** Checks the options, and fills in the defaults. */
export function modelSettings(options: Partial<ModelSettings>): ModelSettings {
  const { url, apiKey, model, maxTokens = 2000 } = options;
  if (!url || !apiKey || !model) throw new TypeError('createAskHandler needs "url", "apiKey" and "model".');
  if (!Number.isInteger(maxTokens) || maxTokens < 1)
    throw new TypeError('"maxTokens" must be a whole number above zero.');
  const address = new URL(url);
  address.pathname = address.pathname.replace(/\/*$/, '/chat/completions');
  // OpenAI's newer models refuse the older name, and several other servers the newer.
  const isOpenAi = /(^|\.)openai\.(azure\.)?com$/.test(address.hostname);
  const { maxTokensParameter = isOpenAi ? 'max_completion_tokens' : 'max_tokens' } = options;
  // A key that was read from a file ends in a line break.
  return { url: address.href, apiKey: apiKey.trim(), model, maxTokens, maxTokensParameter };
}

async function* streamedReplies(body: ReadableStream<BufferSource>, apiKey: string): AsyncGenerator<Reply> {
  const events = body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream({ maxBufferSize: MAX_REPLY_BYTES }))
    .getReader();
  for (let event = await events.read(); !event.done; event = await events.read()) {
    const { data } = event.value;
    if (data.startsWith('[DONE]')) return;
    if (data.trim()) yield parseReply(data, apiKey);
  }
}

function checkEnd(reason: string | undefined, length: number, { maxTokens }: ModelSettings): void {
  if (reason === 'length')
    throw new ModelError(
      `The model used its ${maxTokens} tokens before it ${length > 0 ? 'finished' : 'began'} the answer. Raise the token limit.`,
    );
  if (reason === 'content_filter' || reason === 'error')
    throw new ModelError(`The model's API stopped the answer, with the reason "${reason}".`, {
      code: reason,
    });
  if (length === 0) throw new ModelError('The model sent no text.');
  if (!reason) throw new ModelError("The model's stream ended before the answer did.");
}

async function* textOf(replies: AsyncIterable<Reply> | Reply[], settings: ModelSettings) {
  const maxLength = settings.maxTokens * CHARACTERS_PER_TOKEN;
  let length = 0;
  for await (const { text, finishReason } of replies) {
    if (text && length < maxLength) yield text.slice(0, maxLength - length);
    length += text.length;
    if (length > maxLength)
      throw new ModelError(`The model wrote over ${maxLength} characters, so its answer was cut off.`);
    if (finishReason) return checkEnd(finishReason, length, settings);
  }
  checkEnd(undefined, length, settings);
}

/** Resolves once the model has accepted the question. Reading the answer throws if it is incomplete. */
export async function askModel(
  settings: ModelSettings,
  messages: ChatMessage[],
  signal: AbortSignal,
): Promise<AsyncIterable<string>> {
  const { url, apiKey, model, maxTokens, maxTokensParameter } = settings;
  const limit = maxTokensParameter && { [maxTokensParameter]: maxTokens };
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${apiKey}` },
    body: JSON.stringify({ ...limit, model, messages, stream: true }),
    redirect: 'manual',
    signal,
  }).catch((error: unknown) => {
    signal.throwIfAborted();
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    const reason = String(cause).replaceAll(apiKey, '…');
    throw new ModelError(`The model's API at ${new URL(url).origin} cannot be reached (${reason}).`);
  });

  const { ok, status, headers, body } = response;
  const type = headers.get('content-type')?.split(';')[0]?.trim().toLowerCase() ?? '';
  if (ok && type === 'text/html') throw new ModelError(`The model's API sent a web page. ${ADVICE}`);
  // Some servers stream as plain text.
  if (ok && body && !type.endsWith('json')) return textOf(streamedReplies(body, apiKey), settings);

  const text = (await readUpTo(response, MAX_REPLY_BYTES)) ?? `over ${MAX_REPLY_BYTES} bytes`;
  if (!ok) {
    const { message, code } = errorIn(text, apiKey);
    const advice = status === 404 || status < 400 ? ` ${ADVICE}` : '';
    throw new ModelError(`The model's API answered ${status}: ${message}${advice}`, { status, code });
  }
  if (!text.trim()) throw new ModelError('The model sent no text.');
  // A gateway may ignore `stream`, and send the whole answer at once.
  const whole = parseReply(text, apiKey);
  return textOf([{ ...whole, finishReason: whole.finishReason ?? 'stop' }], settings);
}
