// Serves scripts as a model's API, on loopback.
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { say } from './script.mjs';

/** The task that a scenario gives to a subagent, by which its requests are known. */
export const SUBAGENT_TASK = 'Do the delegated part.';

const textOf = (value) =>
  typeof value === 'object' && value !== null ? Object.values(value).map(textOf).join('\n') : String(value);

function replyTo(api, body, { agent, subagent }) {
  // A client also asks for titles and the like, and offers no tools then.
  if (!api.offersTools(body)) return say('{}');
  const history = api.historyOf(body);
  const [first, last] = [history.findIndex(api.isModels), history.findLastIndex(api.isModels)];
  const opening = textOf(first === -1 ? history : history.slice(0, first));
  const script = opening.includes(SUBAGENT_TASK) ? subagent : agent;
  return script.replyTo({ all: textOf(body), news: textOf(history.slice(last + 1)) });
}

export async function serveModel(api, scripts, log) {
  const failures = [];
  async function answer(request, response) {
    if (request.method !== 'POST' || !api.endpoint.test(request.url)) return response.writeHead(404).end();
    const body = await json(request);
    appendFileSync(log, `${JSON.stringify({ url: request.url, body })}\n`);
    const reply = replyTo(api, body, scripts);
    if (!api.isStreamed(body, request.url))
      return response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify(api.whole(reply, body)));
    const frames = api
      .events(reply, body)
      .map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    return response.writeHead(200, { 'content-type': 'text/event-stream' }).end(frames.join(''));
  }
  const server = createServer((request, response) =>
    answer(request, response).catch((error) => {
      failures.push(error);
      // No client tries again after this status.
      response.writeHead(400).end();
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    throwIfFailed() {
      if (failures.length > 0) throw failures[0];
    },
    close: () => server.close().closeAllConnections(),
  };
}
