// A small HTTP/1.1 client on one socket. Tests use it to control exactly what goes on the wire and
// when, and benchmarks because it adds only microseconds to what it measures.
import { once } from 'node:events';
import net from 'node:net';

export class Client {
  #unread = Buffer.alloc(0);
  #waiting = [];

  /** Other loopback addresses, such as 127.0.0.2, serve as other callers. */
  static async open(port, { from } = {}) {
    const socket = net.connect({ host: '127.0.0.1', port, localAddress: from, noDelay: true });
    const client = new Client(socket);
    await once(client.socket, 'connect');
    return client;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on('error', () => {});
    socket.on('data', (bytes) => this.#receive(bytes));
    this.closed = new Promise((resolve) => socket.once('close', resolve)).then(() => {
      for (const { reject } of this.#waiting.splice(0)) reject(new Error('the connection closed'));
    });
  }

  #receive(bytes) {
    const at = performance.now();
    this.#unread = this.#unread.length ? Buffer.concat([this.#unread, bytes]) : bytes;
    for (let end; this.#waiting.length && (end = this.#unread.indexOf('\r\n\r\n')) >= 0;) {
      const [first, ...lines] = this.#unread.toString('latin1', 0, end).split('\r\n');
      const headers = {};
      for (const line of lines) {
        const colon = line.indexOf(':');
        headers[line.slice(0, colon).toLowerCase()] = line.slice(colon + 1).trim();
      }
      const status = Number(first.split(' ')[1]);
      const bodiless = this.#waiting[0].headOnly || status === 304;
      const size = bodiless ? 0 : Number(headers['content-length'] ?? 0);
      if (this.#unread.length < end + 4 + size) return;
      const body = this.#unread.subarray(end + 4, end + 4 + size);
      this.#unread = this.#unread.subarray(end + 4 + size);
      const { resolve, sent } = this.#waiting.shift();
      const text = new TextDecoder('utf-8', { fatal: true }).decode(body);
      const json = size && /json/.test(headers['content-type']) ? JSON.parse(text) : undefined;
      resolve({ status, headers, text, json, ms: at - sent });
    }
  }

  /** Writes these bytes, and gives the next reply: `{ status, headers, text, json, ms }`. */
  exchange(bytes, headOnly = false) {
    return new Promise((resolve, reject) => {
      if (this.socket.destroyed) return reject(new Error('the connection closed'));
      this.#waiting.push({ resolve, reject, headOnly, sent: performance.now() });
      this.socket.write(bytes);
    });
  }

  send(method, path, body, headers) {
    return this.exchange(format(method, path, body, headers), method === 'HEAD');
  }

  post(path, body, headers) {
    return this.send('POST', path, body, headers);
  }

  close() {
    this.socket.destroy();
  }
}

/** The bytes of a request. A body that is neither text nor bytes goes as JSON. */
export function format(method, path, body = '', headers = {}) {
  const raw = typeof body === 'string' || Buffer.isBuffer(body);
  const bytes = Buffer.from(raw ? body : JSON.stringify(body));
  const lines = Object.entries({ Host: 'localhost', 'Content-Length': bytes.length, ...headers });
  const head = lines.map(([name, value]) => `${name}: ${value}\r\n`).join('');
  return Buffer.concat([Buffer.from(`${method} ${path} HTTP/1.1\r\n${head}\r\n`), bytes]);
}

/** One request on a connection of its own. `{ ...server, from }` sends it as another caller. */
export async function send({ port, from }, ...request) {
  const client = await Client.open(port, { from });
  try {
    return await client.send(...request);
  } finally {
    client.close();
  }
}

export const post = (server, ...request) => send(server, 'POST', ...request);

/** The value of one series, such as `puzzled_queue_depth`; 0 if it is absent. */
export async function metric(server, series) {
  const { text } = await send(server, 'GET', '/metrics');
  const line = text.split('\n').find((candidate) => candidate.startsWith(`${series} `));
  return Number(line?.slice(series.length) ?? 0);
}
