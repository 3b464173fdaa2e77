import { formatLabel } from '@lectern/theme/model';
import { useEffect, useRef, useState } from 'react';
import { answer } from '../../sandbox/answer.ts';
import { serverUrl, type Operation } from '../../model/operations.ts';
import type { ApiRequest } from '../../sandbox/messages.ts';
import { authorize, credentialsOf } from '../../sandbox/credentials.ts';
import { buildRequest } from './buildRequest.ts';
import { useTryItLabels } from './useTryItLabels.ts';
import type { Exchange } from './Reply.tsx';
import { sendRequest } from './sendRequest.ts';
import { useSwagger } from './system.ts';
import type { Connection } from './useConnection.ts';

/** Sends what the form holds to the sandbox or to the chosen server, and keeps the latest outcome. */
export function useExchange(operation: Operation, { server, secretOf }: Connection) {
  const labels = useTryItLabels();
  const { system, description } = useSwagger();
  const [exchange, setExchange] = useState<Exchange>();
  const pending = useRef<AbortController>(undefined);
  useEffect(() => () => pending.current?.abort(), []);

  async function send(respondWith: string) {
    pending.current?.abort();
    const { signal } = (pending.current = new AbortController());
    const number = (exchange?.number ?? 0) + 1;
    let request: ApiRequest | undefined;
    try {
      const built = buildRequest(system, operation, server || serverUrl(operation.servers[0]));
      request = authorize(built, credentialsOf(description, operation), secretOf);
      if (!server)
        return setExchange({
          number,
          request,
          reply: answer(description, operation, request, { respondWith, labels }),
        });
      setExchange({ number, request });
      const start = performance.now();
      const reply = await sendRequest(request, signal);
      if (!signal.aborted)
        setExchange({ number, request, reply, milliseconds: Math.round(performance.now() - start) });
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      if (!signal.aborted)
        setExchange({
          number,
          request,
          error: server && request ? formatLabel(labels.tryItUnreachable, { reason }) : reason,
        });
    }
  }

  return { exchange, send };
}
