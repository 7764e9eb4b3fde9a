http_lib = static_library(
  'http',
  'access_log.c',
  'connections.c',
  'exchange.c',
  'headers.c',
  'linger.c',
  'metrics.c',
  'reply.c',
  'routes.c',
  'server.c',
  'sockets.c',
  dependencies: [service_dep, playground_dep, microhttpd_dep],
)
http_dep = declare_dependency(
  link_with: http_lib,
  dependencies: [service_dep, microhttpd_dep],
)
