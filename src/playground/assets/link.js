// Shared URLs: "#route?field=value&…". The puzzle stays in the fragment, which no server sees.

/**
 * @param {string} hash
 * @returns {{route: string, fields?: URLSearchParams}}
 */
export function readLink(hash) {
  const [route, ...rest] = hash.slice(1).split('?');
  const query = rest.join('?');
  return { route, fields: query ? new URLSearchParams(query) : undefined };
}

/**
 * @param {string} route
 * @param {Record<string, string>} fields empty ones are left out
 */
export function writeLink(route, fields) {
  const filled = Object.entries(fields).filter(([, value]) => value !== '');
  const query = `${new URLSearchParams(filled)}`.replaceAll('%2F', '/').replaceAll('%2C', ',');
  return `#${route}?${query}`;
}
