// The table that embed.sh writes at build time.
#ifndef PUZZLED_PLAYGROUND_ASSETS_H
#define PUZZLED_PLAYGROUND_ASSETS_H

#include "playground.h"

// Ends with an entry whose path is NULL.
extern const playground_asset playground_assets[];

#endif
