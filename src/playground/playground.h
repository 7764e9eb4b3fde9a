// The playground's files and the OpenAPI description, compiled into the program.
#ifndef PLAYGROUND_PLAYGROUND_H
#define PLAYGROUND_PLAYGROUND_H

#include <stddef.h>

typedef struct {
    const char *path;
    const char *content_type;
    const unsigned char *bytes;
    size_t size;
} playground_asset;

// The file served at this path: "/", "/assets/..." or "/openapi.yaml". NULL if there is none.
const playground_asset *playground_find(const char *path);

#endif
