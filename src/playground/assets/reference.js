// Makes the reference's "Try" buttons work as they stand.

const viewer = document.querySelector('rapi-doc');

// They call the service that served the page, under any path prefix.
const service = new URL('.', location.href).href.replace(/\/$/, '');
for (const name of ['server-url', 'default-api-server']) viewer?.setAttribute(name, service);

// A body is filled with its example, but not the query: a field may be in only one of the two.
viewer?.addEventListener('before-render', (event) => {
  for (const path of Object.values(/** @type {CustomEvent} */ (event).detail.spec.paths))
    for (const { parameters = [] } of [path, ...Object.values(path)])
      for (const parameter of parameters) parameter['x-fill-example'] = 'no';
});
