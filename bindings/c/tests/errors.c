// Bad recipes and bad arguments are errors, and leave everything as it was.

#include "check.h"

// The call gave its failing result, and left a new error of this status whose message has these words.
#define FAILS(failed, status, words) (forget(), CHECK(failed), CHECK(last_error_is(DELVEGEN_STATUS_##status, words)))
#define GIVES_NULL(call, words) FAILS((call) == NULL, BAD_ARGUMENT, words)
#define REFUSES(call, words) FAILS((call) == DELVEGEN_STATUS_BAD_ARGUMENT, BAD_ARGUMENT, words)

static void forget(void) { delvegen_recipe_preset("?"); }

static int last_error_is(DelvegenStatus status, const char *words) {
    return delvegen_last_error()->status == status && strstr(delvegen_last_error()->message, words);
}

static void bad_recipes(void) {
    FAILS(!delvegen_recipe_parse("width = 80\n  hieght = 40"), INVALID, "line 2, column 3: hieght");
    const DelvegenError *error = delvegen_last_error();
    CHECK(error->line == 2 && error->column == 3 && strstr(error->help, "height"));
    CHECK(error->key_count == 1 && strcmp(error->keys[0], "hieght") == 0);
    FAILS(!delvegen_recipe_preset("castle"), INVALID, "no preset named \"castle\"");
    FAILS(!delvegen_recipe_load("missing.toml"), INVALID, "missing.toml");
    FAILS(!delvegen_dungeon_from_json("{\"format\": 1"), INVALID, "line 1");

    DelvegenRecipe *recipe = delvegen_recipe_parse("width = 30\nheight = 30\nrooms.count = 900");
    FAILS(!delvegen_generator_new(recipe), NO_FIT, "rooms.count");
    CHECK(delvegen_last_error()->line > 0);
    FAILS(delvegen_recipe_set(recipe, "width", "-4") == DELVEGEN_STATUS_INVALID, INVALID, "width");
    SUCCEEDS(delvegen_recipe_unset(recipe, "rooms.count"));
    DelvegenDungeon *dungeon = make(recipe, 1);
    CHECK(delvegen_dungeon_info(dungeon)->width == 30);
    delvegen_dungeon_free(dungeon);
}

static void null_handles(void) {
    uint8_t out[1];
    double number;
    REFUSES(delvegen_recipe_set(NULL, "width", "9"), "`recipe` is null");
    REFUSES(delvegen_recipe_unset(NULL, "width"), "`recipe` is null");
    GIVES_NULL(delvegen_recipe_to_toml(NULL), "`recipe` is null");
    GIVES_NULL(delvegen_recipe_to_json(NULL), "`recipe` is null");
    GIVES_NULL(delvegen_generator_new(NULL), "`recipe` is null");
    GIVES_NULL(delvegen_generate(NULL, 1), "`generator` is null");
    GIVES_NULL(delvegen_generate_from_text(NULL, "crypt"), "`generator` is null");
    GIVES_NULL(delvegen_tileset_info(NULL), "`tileset` is null");
    REFUSES(delvegen_tileset_paint(NULL, NULL, 0, NULL, 0), "`tileset` is null");
    GIVES_NULL(delvegen_files_get(NULL, 0), "`files` is null");
    FAILS(delvegen_files_count(NULL) == -1, BAD_ARGUMENT, "`files` is null");

    const char *words = "`dungeon` is null";
    GIVES_NULL(delvegen_dungeon_info(NULL), words);
    GIVES_NULL(delvegen_dungeon_to_json(NULL), words);
    GIVES_NULL(delvegen_dungeon_recipe(NULL), words);
    GIVES_NULL(delvegen_dungeon_terrain(NULL), words);
    GIVES_NULL(delvegen_dungeon_room_ids(NULL), words);
    GIVES_NULL(delvegen_dungeon_room(NULL, 0), words);
    GIVES_NULL(delvegen_dungeon_door(NULL, 0), words);
    GIVES_NULL(delvegen_dungeon_passage(NULL, 0), words);
    GIVES_NULL(delvegen_dungeon_entity(NULL, 0), words);
    GIVES_NULL(delvegen_dungeon_terrain_kind(NULL, 0), words);
    GIVES_NULL(delvegen_dungeon_main_path(NULL), words);
    GIVES_NULL(delvegen_dungeon_export(NULL, "text", NULL, NULL), words);
    REFUSES(delvegen_dungeon_verify(NULL), words);
    REFUSES(delvegen_dungeon_metric(NULL, "rooms", &number), words);
    REFUSES(delvegen_dungeon_walkable(NULL, out, 1), words);
    REFUSES(delvegen_dungeon_wall_masks(NULL, 0, 0, 0, out, 1), words);
    REFUSES(delvegen_dungeon_wall_kinds(NULL, 0, out, 1), words);
    REFUSES(delvegen_dungeon_terrain_masks(NULL, 0, out, 1), words);
    REFUSES(delvegen_dungeon_floor_variants(NULL, 4, out, 1), words);
    FAILS(delvegen_dungeon_door_at(NULL, 0, 0) == -1, BAD_ARGUMENT, words);
    FAILS(delvegen_dungeon_entity_at(NULL, 0, 0) == -1, BAD_ARGUMENT, words);

    delvegen_recipe_free(NULL);
    delvegen_generator_free(NULL);
    delvegen_dungeon_free(NULL);
    delvegen_tileset_free(NULL);
    delvegen_files_free(NULL);
    delvegen_string_free(NULL);
}

static void bad_text(const DelvegenDungeon *dungeon, const char *text, const char *words) {
    DelvegenRecipe *recipe = delvegen_recipe_parse("{}");
    DelvegenGenerator *generator = delvegen_generator_new(recipe);
    double number;
    GIVES_NULL(delvegen_recipe_preset(text), words);
    GIVES_NULL(delvegen_recipe_parse(text), words);
    GIVES_NULL(delvegen_recipe_load(text), words);
    REFUSES(delvegen_recipe_set(recipe, text, "1"), words);
    REFUSES(delvegen_recipe_set(recipe, "width", text), words);
    REFUSES(delvegen_recipe_unset(recipe, text), words);
    GIVES_NULL(delvegen_generate_from_text(generator, text), words);
    GIVES_NULL(delvegen_dungeon_from_json(text), words);
    REFUSES(delvegen_dungeon_metric(dungeon, text, &number), words);
    GIVES_NULL(delvegen_dungeon_export(dungeon, text, NULL, NULL), words);
    GIVES_NULL(delvegen_tileset_load(text), words);
    GIVES_NULL(delvegen_tileset_parse(text, NULL, 0), words);
    delvegen_generator_free(generator);
    delvegen_recipe_free(recipe);
}

static void out_of_range(const DelvegenDungeon *dungeon) {
    uint8_t out[80 * 40] = {7};
    GIVES_NULL(delvegen_dungeon_room(dungeon, -1), "`id` is -1");
    GIVES_NULL(delvegen_dungeon_room(dungeon, delvegen_dungeon_info(dungeon)->room_count), "length");
    GIVES_NULL(delvegen_dungeon_entity(dungeon, 0), "length is 0");
    REFUSES(delvegen_dungeon_walkable(dungeon, out, sizeof out - 1), "room for 3199 items, and 3200 are needed");
    REFUSES(delvegen_dungeon_wall_masks(dungeon, 3, 0, 0, out, sizeof out), "`numbering` is 3");
    CHECK(out[0] == 7);
    REFUSES(delvegen_dungeon_walkable(dungeon, NULL, sizeof out), "`out` is null");
    REFUSES(delvegen_dungeon_metric(dungeon, "rooms", NULL), "`out` is null");
    CHECK(delvegen_dungeon_door_at(dungeon, INT32_MIN, INT32_MAX) == -1);
    CHECK(!delvegen_preset_name(-1) && !delvegen_paint_layer_name(DELVEGEN_PAINT_LAYERS));
    FAILS(!delvegen_dungeon_export(dungeon, "gif", NULL, NULL), INVALID, "no format \"gif\"");
    FAILS(!delvegen_dungeon_export(dungeon, "png", "{\"styl\": 1}", NULL), INVALID, "styl");
}

int main(void) {
    CHECK(delvegen_last_error() == NULL);
    bad_recipes();
    null_handles();
    DelvegenDungeon *dungeon = make(delvegen_recipe_parse("{}"), 1);
    bad_text(dungeon, NULL, "is null");
    bad_text(dungeon, "", "is empty");
    bad_text(dungeon, "caf\xE9", "is not UTF-8 at byte 3");
    out_of_range(dungeon);
    delvegen_dungeon_free(dungeon);
}
