// Warnings, the recipe as it was given, and text from bytes.

#include "check.h"

static void warnings(void) {
    DelvegenRecipe *recipe = delvegen_recipe_parse("layout = 'grid'\nrooms.size = 5");
    DelvegenGenerator *generator = delvegen_generator_new(recipe);
    const DelvegenWarnings *list = delvegen_generator_warnings(generator);
    const DelvegenWarning *warning = delvegen_warnings_get(list, 0);
    CHECK(warning && warning->line == 2 && warning->key_count == 1 && strcmp(warning->keys[0], "rooms.size") == 0);
    CHECK(strstr(warning->message, warning->help));
    CHECK(!delvegen_warnings_get(list, 1) && !delvegen_warnings_get(list, -1));
    CHECK(!delvegen_generator_warnings(NULL) && !delvegen_warnings_get(NULL, 0));
    delvegen_generator_free(generator);
    delvegen_recipe_free(recipe);
}

static void warnings_of_missing_pictures(void) {
    DelvegenDungeon *dungeon = make(delvegen_recipe_parse("spawn = [{ kind = 'zorp' }]"), 1);
    DelvegenTileset *tileset = delvegen_tileset_built_in();
    DelvegenFiles *files = delvegen_dungeon_export(dungeon, "tmx", NULL, tileset);
    DelvegenWarnings *painting = delvegen_tileset_warnings(tileset, dungeon);
    CHECK(strcmp(delvegen_warnings_get(painting, 0)->keys[0], "entity.zorp") == 0);
    CHECK(strcmp(delvegen_warnings_get(delvegen_files_warnings(files), 0)->keys[0], "entity.zorp") == 0);
    delvegen_warnings_free(painting);
    delvegen_files_free(files);
    delvegen_tileset_free(tileset);
    delvegen_dungeon_free(dungeon);
}

static void the_floor_below_chooses_its_own_defaults(void) {
    DelvegenDungeon *above = make(delvegen_recipe_parse("layout = 'grid'"), 1);
    DelvegenRecipe *recipe = delvegen_dungeon_given_recipe(above);
    SUCCEEDS(delvegen_recipe_set(recipe, "level", "10"));
    DelvegenDungeon *below = make(recipe, 1);
    CHECK(delvegen_dungeon_room_count(below) > 2 * delvegen_dungeon_room_count(above));
    delvegen_dungeon_free(below);
    delvegen_dungeon_free(above);
}

static void text_from_bytes(void) {
    const uint8_t utf16[] = {0xFF, 0xFE, '{', 0, '}', 0}, latin1[] = {'c', 'a', 'f', 0xE9, '!'};
    char *text = delvegen_decode_text(utf16, sizeof utf16);
    CHECK(text && strcmp(text, "{}") == 0);
    delvegen_string_free(text);
    CHECK(!delvegen_decode_text(latin1, sizeof latin1) && delvegen_last_error()->status == DELVEGEN_STATUS_INVALID);
    CHECK(!delvegen_decode_text(NULL, 0) && delvegen_last_error()->status == DELVEGEN_STATUS_BAD_ARGUMENT);
}

int main(void) {
    warnings();
    warnings_of_missing_pictures();
    the_floor_below_chooses_its_own_defaults();
    text_from_bytes();
}
