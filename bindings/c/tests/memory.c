// Memory stays flat over a million dungeons.

#include <sys/resource.h>

#include "check.h"

static long peak_kib_after(const DelvegenGenerator *generator, uint64_t first, uint64_t end) {
    for (uint64_t seed = first; seed < end; seed++) {
        DelvegenDungeon *dungeon = delvegen_generate(generator, seed);
        CHECK(dungeon && delvegen_dungeon_info(dungeon)->seed == seed);
        if (seed % 16 == 0) {
            CHECK(delvegen_dungeon_room(dungeon, 0) && !delvegen_dungeon_room(dungeon, -1));
            delvegen_string_free(delvegen_dungeon_to_json(dungeon));
        }
        delvegen_dungeon_free(dungeon);
    }
    struct rusage usage;
    CHECK(getrusage(RUSAGE_SELF, &usage) == 0);
    return usage.ru_maxrss;
}

int main(void) {
    DelvegenRecipe *recipe = delvegen_recipe_parse("width = 32\nheight = 20");
    DelvegenGenerator *generator = delvegen_generator_new(recipe);
    long early = peak_kib_after(generator, 0, 50000), late = peak_kib_after(generator, 50000, 1000000);
    printf("peak memory: %ld KiB after 50,000 dungeons, %ld KiB after a million\n", early, late);
    CHECK(late - early < 512);
    delvegen_generator_free(generator);
    delvegen_recipe_free(recipe);
}
