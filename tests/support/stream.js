// Replies that come in parts, read only as fast as a test chooses.
import { once } from 'node:events';
import http from 'node:http';
import { createInterface } from 'node:readline';

/** Posts, and gives the reply once its head is there. Its body waits until it is read. */
export async function openStream({ port, from }, path, body, headers) {
  const options = { host: '127.0.0.1', port, localAddress: from, agent: false };
  const request = http.request({ ...options, method: 'POST', path, headers });
  request.end(typeof body === 'string' ? body : JSON.stringify(body));
  const [reply] = await once(request, 'response');
  request.on('error', () => {});
  return reply.on('error', () => {});
}

export const linesOf = (input) => createInterface({ input })[Symbol.asyncIterator]();

/** Server-sent events, each `{ name, json }`. */
export async function* eventsOf(reply) {
  let name;
  for await (const line of linesOf(reply)) {
    if (line.startsWith('event: ')) name = line.slice('event: '.length);
    if (line.startsWith('data: ')) yield { name, json: JSON.parse(line.slice('data: '.length)) };
  }
}

export async function gather(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}
