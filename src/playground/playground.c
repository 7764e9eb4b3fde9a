// Looks a path up among the embedded files. Only exact paths match, and no file system is read.
#include "playground/playground.h"

#include "playground/assets.h"

#include <string.h>

const playground_asset *playground_find(const char *path) {
    for (const playground_asset *asset = playground_assets; asset->path; asset++)
        if (strcmp(asset->path, path) == 0) return asset;
    return NULL;
}
