// A level of an artist's rooms is painted in their art. The recipe's path is in TOMB.

#include "check.h"

static const int16_t *find(const DelvegenPainting *painting, const char *name) {
    const DelvegenPaintedLayer *layer;
    for (int index = 0; (layer = delvegen_painting_layer(painting, index)); index++) {
        if (strcmp(layer->name, name) == 0) return layer->tiles;
    }
    return NULL;
}

int main(void) {
    DelvegenDungeon *dungeon = make(delvegen_recipe_load(getenv("TOMB")), 1);
    const DelvegenDungeonInfo *level = delvegen_dungeon_info(dungeon);
    DelvegenTileset *plain = delvegen_tileset_built_in(), *tileset = delvegen_tileset_with_art(plain, dungeon);
    const DelvegenTilesetInfo *info = delvegen_tileset_info(tileset);
    CHECK(info && info->frame_count == 4 && info->frames[1].milliseconds == 150);

    int32_t first = 0;
    while (delvegen_dungeon_door(dungeon, first)->kind != DELVEGEN_DOOR_KIND_CLOSED) {
        first++;
    }
    DelvegenPainting *shut = delvegen_painting_new(tileset, dungeon, 0);
    DelvegenPainting *opened = delvegen_painting_opened(tileset, dungeon, &first, 1);
    CHECK(find(shut, "art ground")[level->start.y * level->width + level->start.x] >= 0);
    size_t bytes = sizeof(int16_t) * level->width * level->height;
    CHECK(memcmp(find(shut, "art decor"), find(opened, "art decor"), bytes) != 0);

    delvegen_painting_free(shut);
    delvegen_painting_free(opened);
    delvegen_tileset_free(tileset);
    delvegen_tileset_free(plain);
    delvegen_dungeon_free(dungeon);
    return 0;
}
