// The table that embed.sh writes at build time.
#ifndef PLAYGROUND_ASSETS_H
#define PLAYGROUND_ASSETS_H

#include "playground/playground.h"

// Ends with an entry whose path is NULL.
extern const playground_asset playground_assets[];

#endif
