// Settings, from flags, then PUZZLED_* variables, then PORT, then defaults that suit the machine.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "http/server.h"

#include <stdio.h>

enum { MAX_WORDS = 3 };

typedef struct {
    server_settings server;
    service_settings service;
    bool help, version;
    const char *words[MAX_WORDS]; // what is not a flag: a command and its arguments
    int word_count;
    char origins[2048]; // holds server.cors_origins
} options;

// False on a bad flag or variable, with the cause on standard error.
bool options_read(options *out, int argc, char *const *argv);
void options_help(FILE *to);

#endif
