// What the test programs share.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "delvegen.h"

#define CHECK(holds) check((holds) != 0, #holds, __FILE__, __LINE__)
#define SUCCEEDS(call) CHECK((call) == DELVEGEN_STATUS_OK)

static inline void check(int holds, const char *what, const char *file, int line) {
    if (holds) return;
    const DelvegenError *error = delvegen_last_error();
    fprintf(stderr, "%s:%d: failed: %s\nthe last error: %s\n", file, line, what, error ? error->message : "none");
    exit(EXIT_FAILURE);
}

// Frees the recipe.
static inline DelvegenDungeon *make(DelvegenRecipe *recipe, uint64_t seed) {
    CHECK(recipe);
    DelvegenGenerator *generator = delvegen_generator_new(recipe);
    delvegen_recipe_free(recipe);
    CHECK(generator);
    DelvegenDungeon *dungeon = delvegen_generate(generator, seed);
    delvegen_generator_free(generator);
    CHECK(dungeon);
    return dungeon;
}
