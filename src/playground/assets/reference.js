// Aims the reference's "Try" buttons at the service that served it, under any path prefix.

const service = new URL('.', location.href).href.replace(/\/$/, '');
for (const name of ['server-url', 'default-api-server'])
  document.querySelector('rapi-doc')?.setAttribute(name, service);
