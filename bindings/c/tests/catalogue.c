// Prints the JSON of one line of the seed catalogue: catalogue PRESET SEED OVERRIDES

#include "check.h"

int main(int argc, char **argv) {
    CHECK(argc == 4);
    DelvegenRecipe *recipe = delvegen_recipe_preset(argv[1]);
    for (char *key = strtok(argv[3], ";"); key && strcmp(key, "-") != 0; key = strtok(NULL, ";")) {
        char *equals = strchr(key, '=');
        CHECK(equals);
        *equals = '\0';
        SUCCEEDS(delvegen_recipe_set(recipe, key, equals + 1));
    }
    DelvegenDungeon *dungeon = make(recipe, strtoull(argv[2], NULL, 10));
    char *json = delvegen_dungeon_to_json(dungeon);
    fputs(json, stdout);
    delvegen_string_free(json);
    delvegen_dungeon_free(dungeon);
}
