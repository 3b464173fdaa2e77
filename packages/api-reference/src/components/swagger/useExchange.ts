import { useEffect, useSyncExternalStore } from 'react';
import type { Operation } from '../../model/operations.ts';
import type { RequestValues, WireRequest } from '../../model/request/wire.ts';
import { serialiseRequest } from '../../model/request/serialise.ts';
import { answer } from '../../sandbox/answer.ts';
import { authorize, credentialsOf, tokensOf, withoutSecrets } from '../../sandbox/credentials.ts';
import { answerFromData } from '../../sandbox/memory/answerFromData.ts';
import { asReceived, type ApiReply } from '../../sandbox/messages.ts';
import { withMentionsOf } from '../../sandbox/mentions.ts';
import { errorMessage } from './errorMessage.ts';
import { keepMentions, keepSandboxData, mentionsFrom, resetSandbox, sandboxData } from './sandboxStorage.ts';
import type { Exchange } from './Reply.tsx';
import { sendRequest } from './sendRequest.ts';
import { createSignal } from './signal.ts';
import { useSwagger } from './system.ts';
import type { Connection } from './useConnection.ts';
import { useTryItLabels } from './useTryItLabels.ts';
import { whyUnsendable } from './whyUnsendable.ts';

const MASK = '********';

interface Latest {
  server: string;
  exchange: Exchange;
  /** Ends the request, while it is on its way. */
  pending?: AbortController;
}

// Outside the panel, so that folding its row in the explorer loses neither a response nor a request on its way.
const latest = new WeakMap<Operation, Latest>();
const changes = createSignal();

/** Sends the form's values to the sandbox or to the chosen server, and keeps the latest outcome. */
export function useExchange(operation: Operation, { server, secretOf }: Connection) {
  const labels = useTryItLabels();
  const { description, descriptionUrl, sandbox } = useSwagger();
  const kept = useSyncExternalStore(changes.subscribe, () => latest.get(operation));

  // When the server changes, the previous server's response is dropped.
  useEffect(() => {
    if (!kept || kept.server === server) return;
    latest.delete(operation);
    kept.pending?.abort();
    changes.notify();
  }, [kept, server, operation]);

  function show(exchange: Omit<Exchange, 'number'>, pending?: AbortController) {
    const number = (latest.get(operation)?.exchange.number ?? 0) + 1;
    latest.set(operation, { server, exchange: { ...exchange, number }, pending });
    changes.notify();
  }

  const noteIds = (request: WireRequest, reply: ApiReply) =>
    keepMentions(
      server,
      withMentionsOf(description, operation, asReceived(request), reply, mentionsFrom(server)),
    );

  function askSandbox(request: WireRequest, respondWith: string) {
    const options = { respondWith, labels };
    if (sandbox === 'stateless') return answer(description, operation, asReceived(request), options);
    const { reply, data } = answerFromData(
      description,
      operation,
      asReceived(request),
      sandboxData(descriptionUrl),
      options,
    );
    keepSandboxData(descriptionUrl, data);
    if (!respondWith) noteIds(request, reply);
    return reply;
  }

  async function send(values: RequestValues, respondWith: string) {
    if (latest.get(operation)?.pending) return;
    const requirements = credentialsOf(description, operation);
    const plain = serialiseRequest(description, operation, values);
    const signed = authorize(plain, requirements, secretOf);
    const request = authorize(withoutSecrets(plain, MASK), requirements, secretOf, () => MASK);
    if (!server) return show({ request, reply: askSandbox(signed, respondWith) });

    const texts = [...tokensOf(requirements, secretOf), ...Object.entries(signed.headers)];
    const error = whyUnsendable(operation, values.parameters, texts, labels);
    if (error) return show({ error, isUnsent: true });
    const pending = new AbortController();
    show({ request }, pending);
    const outcome = await sendRequest(signed, pending.signal, labels);
    if (latest.get(operation)?.pending !== pending) return;
    show('isUnsent' in outcome ? outcome : { request, ...outcome });
    if ('reply' in outcome) noteIds(signed, outcome.reply);
  }

  const current = kept?.server === server ? kept : undefined;
  return {
    exchange: current?.exchange,
    /** Set while a request is on its way. */
    cancel: current?.pending && (() => current.pending?.abort()),
    send: (values: RequestValues, respondWith: string) =>
      send(values, respondWith).catch((error: unknown) => show({ error: errorMessage(error) })),
    reset: () => {
      resetSandbox();
      show({ note: labels.tryItWasReset });
    },
  };
}
