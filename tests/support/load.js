// Loading a server: long searches, floods and stalled uploads.
import { Client, format, metric } from './client.js';
import { ENDLESS, randomBoard, seeded } from './puzzles.js';
import { until } from './server.js';

export const searches = async (server) =>
  (await metric(server, 'puzzled_busy_workers')) + (await metric(server, 'puzzled_queue_depth'));

/** The budgeted memory that requests hold. */
export const memoryHeld = async (server) =>
  (await metric(server, 'puzzled_memory_used_bytes')) -
  (await metric(server, 'puzzled_table_bytes{kind="built"}'));

/** Waits until no request has a search or memory left. */
export const settled = (server) =>
  until(
    async () => (await searches(server)) === 0 && (await memoryHeld(server)) < 65536,
    'the searches to stop, and their memory to come back',
    20_000,
  );

/** A function that gives how much this series has risen since now. */
export async function riseOf(server, series) {
  const before = await metric(server, series);
  return async () => (await metric(server, series)) - before;
}

export const openMany = ({ port, from }, count) =>
  Promise.all(Array.from({ length: count }, () => Client.open(port, { from })));

/** Starts `count` more searches that only a hang-up or a shutdown will end. */
export async function occupy(server, count, headers) {
  const wanted = (await searches(server)) + count;
  const clients = await openMany(server, count);
  for (const client of clients) {
    client.reply = client.post('/8puzzle?timeout_ms=60000', ENDLESS, headers);
    client.reply.then(
      () => (client.answered = true),
      () => {},
    );
  }
  await until(async () => (await searches(server)) >= wanted, 'the searches to begin');
  return clients;
}

/**
 * Keeps `count` random boards of this side in flight, sending the next as soon as one is answered
 * or refused. Gives a function that hangs them all up, and gives the count of replies by status.
 */
export async function flood(server, count, side = 5) {
  const random = seeded(7);
  const boards = Array.from({ length: 500 }, () =>
    format('POST', '/8puzzle', randomBoard(random, side)),
  );
  const clients = await openMany(server, count);
  const statuses = {};
  const keepAsking = async (client) => {
    for (;;) {
      const { status } = await client.exchange(boards[random(boards.length)]);
      statuses[status] = (statuses[status] ?? 0) + 1;
    }
  };
  const ended = Promise.allSettled(clients.map(keepAsking));
  return async () => {
    clients.forEach((client) => client.close());
    await ended;
    return statuses;
  };
}

/** Starts `count` uploads of a padded board, and sends all but the last byte, a space. */
export async function stallUploads(server, count, bytes) {
  const request = format('POST', '/8puzzle', '1203'.padEnd(bytes)).subarray(0, -1);
  const clients = await openMany(server, count);
  for (const { socket } of clients) await new Promise((sent) => socket.write(request, sent));
  return clients;
}
