// Nothing here may import from Node: the handler runs wherever `Request` and `Response` exist.
import type { AskEvent, AskRequest, SearchEngine } from '@lectern/theme/model';
import type { EndpointOptions } from '../../endpoint/EndpointOptions.ts';
import { forwardedAddress, rateLimiter } from '../../endpoint/rateLimit.ts';
import { Refusal } from '../../endpoint/Refusal.ts';
import { createLocalSearch } from '../../search/localSearch.ts';
import { readFrom } from '../../search/readFrom.ts';
import { askModel, modelSettings } from './askModel.ts';
import { ModelError } from './ModelError.ts';
import { findPassages, promptOf } from './prompt.ts';
import { readQuestion } from './readQuestion.ts';

export interface AskHandlerOptions extends EndpointOptions {
  /** The URL of the published site, base path included, or what `openSearch` gives for its output folder. */
  site: string | SearchEngine;
  /** The same for each further locale, by its code. */
  locales?: Record<string, string | SearchEngine>;
  /** The base URL of an OpenAI-compatible API, such as `https://api.openai.com/v1`. */
  url: string;
  apiKey: string;
  model: string;
  /** The most that the model may write, 2,000 by default. A reasoning model's thinking counts too. */
  maxTokens?: number;
  /**
   * The name under which `maxTokens` is sent, or `false` to send none. By default it is `max_completion_tokens` for
   * OpenAI and Azure, and `max_tokens` for others.
   */
  maxTokensParameter?: string | false;
  /** Added to what the model is told. */
  instructions?: string;
}

const MAX_ANSWER_MS = 120_000;
/** How long an index is used before looking for a newer deployment. */
const INDEX_AGE_MS = 60_000;

const toEngine = (site: string | SearchEngine) =>
  typeof site === 'string' ? createLocalSearch(readFrom(site.replace(/\/?$/, '/'))) : site;

function toStream(events: AsyncGenerator<AskEvent>, onCancel: () => void): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await events.next();
      if (done) controller.close();
      else controller.enqueue(encoder.encode(`${JSON.stringify(value)}\n`));
    },
    cancel: onCancel,
  });
}

/** The server half of Ask AI: it finds passages in the site's index, and streams a model's answer from them. */
export function createAskHandler(options: AskHandlerOptions): (request: Request) => Promise<Response> {
  const { clientOf = forwardedAddress, onError = console.error } = options;
  const settings = modelSettings(options);
  const mainEngine = toEngine(options.site);
  const engines = new Map(
    Object.entries(options.locales ?? {}).map(([code, site]) => [code, toEngine(site)]),
  );
  const secondsToWait = rateLimiter({ perClient: 10, total: 60, ...options.rateLimit });
  const checkedAt = new Map<SearchEngine, number>();

  function engineFor({ locale = '' }: AskRequest): SearchEngine {
    const engine = engines.get(locale) ?? mainEngine;
    if (Date.now() - (checkedAt.get(engine) ?? 0) > INDEX_AGE_MS) {
      checkedAt.set(engine, Date.now());
      engine.prepare?.();
    }
    return engine;
  }

  async function answer(request: Request): Promise<ReadableStream<Uint8Array>> {
    const asked = await readQuestion(request);
    const wait = secondsToWait(clientOf(request));
    if (wait !== undefined)
      throw new Refusal(429, 'There are too many questions.', { 'retry-after': `${wait}` });

    const passages = await findPassages(engineFor(asked), asked);
    const stopping = new AbortController();
    const stop = () => stopping.abort();
    const timer = setTimeout(
      () =>
        stopping.abort(new ModelError(`The model did not finish within ${MAX_ANSWER_MS / 1000} seconds.`)),
      MAX_ANSWER_MS,
    );
    stopping.signal.addEventListener('abort', () => clearTimeout(timer));
    request.signal.addEventListener('abort', stop);
    if (request.signal.aborted) stop();
    const messages = promptOf(asked, passages, options.instructions);
    const pieces = await askModel(settings, messages, stopping.signal).catch((error: unknown) => {
      stop();
      throw error;
    });

    async function* events(): AsyncGenerator<AskEvent> {
      yield {
        type: 'sources',
        sources: passages.map(({ href, title, heading }) => ({ href, title, heading })),
      };
      try {
        for await (const text of pieces) yield { type: 'text', text };
        yield { type: 'done' };
      } catch (error) {
        const hasReaderLeft = stopping.signal.aborted && !(stopping.signal.reason instanceof ModelError);
        if (!hasReaderLeft) onError(error);
      } finally {
        stop();
      }
    }
    return toStream(events(), stop);
  }

  function refusalFor(error: unknown, request: Request): Refusal {
    if (error instanceof Refusal) return error;
    if (!request.signal.aborted) onError(error);
    return error instanceof ModelError && error.isBusy
      ? new Refusal(429, 'The model is busy.', { 'retry-after': '60' })
      : new Refusal(502, 'The question could not be answered.');
  }

  return async (request) => {
    const origin = request.headers.get('origin') ?? '';
    const headers = {
      'cache-control': 'no-store, no-transform',
      vary: 'origin',
      ...(options.allowedOrigins?.includes(origin) && {
        'access-control-allow-origin': origin,
        'access-control-allow-headers': 'content-type',
      }),
    };
    if (request.method === 'OPTIONS') return new Response(null, { status: 204, headers });
    try {
      // The last header keeps nginx from holding the stream back.
      const streaming = { 'content-type': 'application/x-ndjson; charset=utf-8', 'x-accel-buffering': 'no' };
      return new Response(await answer(request), { headers: { ...headers, ...streaming } });
    } catch (error) {
      const { message, status, headers: own } = refusalFor(error, request);
      return Response.json({ error: message }, { status, headers: { ...headers, ...own } });
    }
  };
}
