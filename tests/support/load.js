// Keeping a server's workers busy.
import { Client, metric } from './client.js';
import { ENDLESS } from './puzzles.js';
import { until } from './server.js';

export const searches = async (server) =>
  (await metric(server, 'puzzled_busy_workers')) + (await metric(server, 'puzzled_queue_depth'));

/** Starts `count` searches that only a hang-up or a shutdown will end. */
export async function occupy(server, count) {
  const clients = await Promise.all(Array.from({ length: count }, () => Client.open(server.port)));
  for (const client of clients) {
    client.reply = client.post('/8puzzle?timeout_ms=60000', ENDLESS);
    client.reply.then(
      () => (client.answered = true),
      () => {},
    );
  }
  await until(async () => (await searches(server)) === count, 'the searches to begin');
  return clients;
}
