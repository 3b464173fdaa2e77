import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A server on a free loopback port. It keeps every request, with its JSON body read. */
export async function loopback(respond) {
  const requests = [];
  const server = createServer(async (request, response) => {
    response.setHeader('access-control-allow-origin', '*').setHeader('access-control-allow-headers', '*');
    if (request.method === 'OPTIONS') return void response.end();
    const seen = { url: request.url, headers: request.headers, body: JSON.parse(await text(request)) };
    requests.push(Object.assign(seen, { closed: once(response, 'close') }));
    await respond(seen, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    stop: () => server.close().closeAllConnections(),
  };
}

/**
 * An OpenAI-compatible model. A word in the question picks its behaviour: `429` and `500` are statuses, `cut` drops
 * the connection, `unfinished` closes it early, and `slow` holds back the end until `release` is called.
 */
export async function modelServer() {
  let release;
  const server = await loopback(async ({ body, headers }, response) => {
    const question = body.messages.at(-1).content;
    const status = Number(/429|500/.exec(question)?.[0]);
    if (status) {
      const error = { message: `Refused for ${headers.authorization}` };
      return response
        .writeHead(status, { 'content-type': 'application/json' })
        .end(JSON.stringify({ error }));
    }
    const send = (delta, reason = null) =>
      new Promise((sent) =>
        response.write(`data: ${JSON.stringify({ choices: [{ delta, finish_reason: reason }] })}\n\n`, sent),
      );
    const source = /"url":"(.*?)"/.exec(body.messages[0].content)?.[1];
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    await send({ role: 'assistant', content: 'First **part**, ' });
    if (question.includes('cut')) return response.socket.end();
    if (question.includes('unfinished')) return response.end();
    if (question.includes('slow')) await new Promise((resolve) => (release = resolve));
    await send({ content: `then [the source](${source}).` });
    await send({}, 'stop');
    response.end('data: [DONE]\n\n');
  });
  return { ...server, release: () => release() };
}
