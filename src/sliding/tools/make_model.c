// A step of the build: prints, as C, the model that a file of weights stands for. The library then
// has its tables ready in read-only memory.
#include "sliding/tools/tying.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// False unless the file holds exactly `count` numbers.
static bool read_weights(const char *path, int count, int16_t *weights) {
    FILE *file = fopen(path, "r");
    if (!file) return false;
    int read = 0;
    while (read < count && fscanf(file, "%hd", &weights[read]) == 1)
        read++;
    char extra;
    bool exact = read == count && fscanf(file, " %c", &extra) == EOF;
    fclose(file);
    return exact;
}

int main(int argc, char **argv) {
    static model spread;
    static sharing shared;
    static int16_t weights[MOST_WEIGHTS];
    share_weights(&spread, &shared);
    if (argc != 2 || !read_weights(argv[1], shared.weight_count, weights)) {
        fprintf(stderr, "make-model needs a file of %d weights, as train-model writes them.\n",
                shared.weight_count);
        return EXIT_FAILURE;
    }
    spread_weights(&shared, weights, &spread);

    puts("#include \"sliding/eval/features.h\"\nconst model TRAINED_MODEL = {{");
    for (int key = 0; key < PAIR_KEYS; key++)
        printf("%d,\n", spread.pair_class[key]);
    puts("}, {");
    for (int term = 0; term < MODEL_TERMS; term++)
        printf("%d,\n", spread.weight[term]);
    puts("}};");
    return fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
