// For every preset, the records and the layers agree with each other.

#include <stddef.h>

#include "check.h"

// Programs that were compiled with the header of 0.1.0 look for the fields here, on a 64-bit machine.
static void check_layout(void) {
    if (sizeof(void *) != 8) return;
    CHECK(offsetof(DelvegenRoom, role) == 0 && offsetof(DelvegenRoom, slot_count) == 128);
    CHECK(offsetof(DelvegenDoor, kind) == 0 && offsetof(DelvegenDoor, passage) == 36);
    CHECK(offsetof(DelvegenPassage, rooms) == 0 && offsetof(DelvegenPassage, secret) == 48);
    CHECK(offsetof(DelvegenEntity, kind) == 0 && offsetof(DelvegenEntity, property_count) == 40);
    CHECK(offsetof(DelvegenTerrainKind, blocks) == 16);
    CHECK(sizeof(DelvegenDoorSlot) == 16 && sizeof(DelvegenProperty) == 40);
}

static int has(DelvegenIds list, int id) {
    for (int i = 0; i < list.count; i++) {
        if (list.ids[i] == id) return 1;
    }
    return 0;
}

static void check_ways(const DelvegenDungeon *dungeon, const DelvegenDungeonInfo *info) {
    const int32_t *room_ids = delvegen_dungeon_room_ids(dungeon);
    const DelvegenIds *path = delvegen_dungeon_main_path(dungeon);
    CHECK(path->ids[0] == room_ids[info->start.y * info->width + info->start.x]);
    CHECK(path->ids[path->count - 1] == room_ids[info->exit.y * info->width + info->exit.x]);
    for (int id = 0; id < info->room_count; id++) {
        const DelvegenRoom *room = delvegen_dungeon_room(dungeon, id);
        CHECK(room_ids[room->anchor.y * info->width + room->anchor.x] == id);
        CHECK(room->id == id && room->x == room->bounds.x && room->height == room->bounds.height);
        CHECK(room->hidden == (room->depth == -1) && room->on_main_path == has(*path, id));
        CHECK((room->slot_count > 0) == (info->grid_columns > 0));
        for (int i = 0; i < room->neighbours.count; i++) {
            CHECK(has(delvegen_dungeon_room(dungeon, room->neighbours.ids[i])->neighbours, id));
        }
    }
    for (int id = 0; id < info->door_count; id++) {
        const DelvegenDoor *door = delvegen_dungeon_door(dungeon, id);
        const DelvegenPassage *passage = delvegen_dungeon_passage(dungeon, door->passage);
        int x = door->bounds.x, y = door->bounds.y;
        int dx = (door->facing == DELVEGEN_DIRECTION_EAST) - (door->facing == DELVEGEN_DIRECTION_WEST);
        int dy = (door->facing == DELVEGEN_DIRECTION_SOUTH) - (door->facing == DELVEGEN_DIRECTION_NORTH);
        CHECK(info->tiles[y * info->width + x] == DELVEGEN_TILE_DOOR && delvegen_dungeon_door_at(dungeon, x, y) == id);
        CHECK(room_ids[(y - dy) * info->width + x - dx] == door->room);
        CHECK(door->tiles.count == door->bounds.width * door->bounds.height && door->tiles.points[0].x == x);
        CHECK(has(passage->doors, id) && has(passage->rooms, door->room));
        CHECK((door->key != NULL) == (door->kind == DELVEGEN_DOOR_KIND_LOCKED));
    }
}

static void check_zones(const DelvegenDungeon *dungeon, const DelvegenDungeonInfo *info) {
    int rooms = 0;
    for (int id = 0; id < delvegen_dungeon_lock_zone_count(dungeon); id++) {
        const DelvegenLockZone *zone = delvegen_dungeon_lock_zone(dungeon, id);
        CHECK(id == 0 ? zone->key_count == 0 && has(zone->rooms, info->start_room) : strlen(zone->keys[0]) > 0);
        rooms += zone->rooms.count;
    }
    CHECK(rooms == info->room_count);
}

/* Breaches are the floor that is in no room, row by row. */
static void check_breaches(const DelvegenDungeon *dungeon, const DelvegenDungeonInfo *info) {
    int found = 0;
    for (int i = 0; i < info->width * info->height; i++) {
        if (info->tiles[i] == DELVEGEN_TILE_FLOOR && delvegen_dungeon_room_ids(dungeon)[i] < 0) {
            const DelvegenBreach *breach = delvegen_dungeon_breach(dungeon, found++);
            CHECK(breach && breach->position.y * info->width + breach->position.x == i && breach->terrain);
        }
    }
    CHECK(found == delvegen_dungeon_breach_count(dungeon));
}

static void check_layers(const DelvegenDungeon *dungeon, const DelvegenDungeonInfo *info) {
    size_t area = (size_t)info->width * (size_t)info->height;
    uint8_t *walkable = malloc(area), *masks = malloc(area);
    int16_t *painted = malloc(DELVEGEN_PAINT_LAYERS * area * sizeof *painted);
    DelvegenTileset *tileset = delvegen_tileset_built_in();
    SUCCEEDS(delvegen_dungeon_walkable(dungeon, walkable, area));
    SUCCEEDS(delvegen_dungeon_wall_masks(dungeon, DELVEGEN_AUTOTILE_EDGES, 0, 0, masks, area));
    SUCCEEDS(delvegen_tileset_paint(tileset, dungeon, 0, painted, DELVEGEN_PAINT_LAYERS * area));
    CHECK(strcmp(delvegen_paint_layer_name(5), "things") == 0);
    for (size_t i = 0; i < area; i++) {
        int is_wall = info->tiles[i] == DELVEGEN_TILE_WALL, terrain = delvegen_dungeon_terrain(dungeon)[i];
        int entity = delvegen_dungeon_entity_at(dungeon, (int)i % info->width, (int)i / info->width);
        int is_blocked = (terrain && delvegen_dungeon_terrain_kind(dungeon, terrain - 1)->blocks) ||
                         (entity >= 0 && delvegen_dungeon_entity(dungeon, entity)->blocks);
        CHECK(walkable[i] == (!is_wall && !is_blocked));
        CHECK(is_wall ? masks[i] < 16 : masks[i] == DELVEGEN_NO_MASK);
        // A door or a warp may have a sign in that layer too.
        int is_gate = info->tiles[i] == DELVEGEN_TILE_DOOR ||
                      delvegen_dungeon_warp_at(dungeon, (int)i % info->width, (int)i / info->width) >= 0;
        CHECK(is_gate || (painted[5 * area + i] >= 0) == (entity >= 0));
    }
    delvegen_tileset_free(tileset);
    free(painted);
    free(masks);
    free(walkable);
}

int main(void) {
    check_layout();
    CHECK(delvegen_preset_name(0));
    for (int index = 0; delvegen_preset_name(index); index++) {
        DelvegenDungeon *dungeon = make(delvegen_recipe_preset(delvegen_preset_name(index)), 7);
        SUCCEEDS(delvegen_dungeon_verify(dungeon));
        check_ways(dungeon, delvegen_dungeon_info(dungeon));
        check_zones(dungeon, delvegen_dungeon_info(dungeon));
        check_breaches(dungeon, delvegen_dungeon_info(dungeon));
        check_layers(dungeon, delvegen_dungeon_info(dungeon));
        delvegen_dungeon_free(dungeon);
    }
}
