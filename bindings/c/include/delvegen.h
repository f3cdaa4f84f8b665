// delvegen: a dungeon generator for games. The manual is docs/c.md.
//
// - A call that fails returns null, or a status other than DELVEGEN_STATUS_OK. delvegen_last_error() says why.
// - Free each result that is not const with its _free function, which ignores null. A const result lasts as long as
//   the handle that it came from. No handle needs another to stay alive.
// - Text is UTF-8 and ends in a zero byte. A flag is a uint8_t: 0 or 1.
// - A layer has width * height items, row by row from the top: the tile at x, y is item y * width + x.
// - Any number of threads may use a handle at once through const pointers.

#ifndef DELVEGEN_H
#define DELVEGEN_H

// Generated from bindings/c/src. To refresh it: cargo run --manifest-path bindings/generate/Cargo.toml

#include <stdint.h>

// Stands in a layer of autotile numbers where there is nothing to draw.
#define DELVEGEN_NO_MASK 254

// The number of layers that `delvegen_tileset_paint` fills.
#define DELVEGEN_PAINT_LAYERS 6

// How a call went.
enum DelvegenStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // It succeeded.
  DELVEGEN_STATUS_OK = 0,
  // The input is faulty in itself: bad syntax, an unknown key, a value out of range, a file that cannot be read.
  DELVEGEN_STATUS_INVALID = 1,
  // Each setting is fine, but no dungeon meets them all.
  DELVEGEN_STATUS_NO_FIT = 2,
  // A dungeon breaks a guarantee.
  DELVEGEN_STATUS_BROKEN = 3,
  // An argument is null, empty, out of range or not UTF-8.
  DELVEGEN_STATUS_BAD_ARGUMENT = 4,
  // A bug in delvegen.
  DELVEGEN_STATUS_INTERNAL = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DelvegenStatus DelvegenStatus;
#else
typedef int32_t DelvegenStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A way to walk.
enum DelvegenDirection
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Toward the top of the map.
  DELVEGEN_DIRECTION_NORTH = 0,
  // Toward the right.
  DELVEGEN_DIRECTION_EAST = 1,
  // Toward the bottom.
  DELVEGEN_DIRECTION_SOUTH = 2,
  // Toward the left.
  DELVEGEN_DIRECTION_WEST = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DelvegenDirection DelvegenDirection;
#else
typedef int32_t DelvegenDirection;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What it takes to pass a door.
enum DelvegenDoorKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // An archway.
  DELVEGEN_DOOR_KIND_OPEN = 0,
  // Anyone can open it.
  DELVEGEN_DOOR_KIND_CLOSED = 1,
  // It needs its key.
  DELVEGEN_DOOR_KIND_LOCKED = 2,
  // It looks like wall.
  DELVEGEN_DOOR_KIND_SECRET = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DelvegenDoorKind DelvegenDoorKind;
#else
typedef int32_t DelvegenDoorKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The type of a property's value.
enum DelvegenPropertyKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Text.
  DELVEGEN_PROPERTY_KIND_TEXT = 0,
  // A number that was written with a point or an exponent, or that is too large for `integer`.
  DELVEGEN_PROPERTY_KIND_NUMBER = 1,
  // True or false.
  DELVEGEN_PROPERTY_KIND_BOOLEAN = 2,
  // A list or a table.
  DELVEGEN_PROPERTY_KIND_JSON = 3,
  // A whole number.
  DELVEGEN_PROPERTY_KIND_INTEGER = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DelvegenPropertyKind DelvegenPropertyKind;
#else
typedef int32_t DelvegenPropertyKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a tile is.
enum DelvegenTile
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Solid.
  DELVEGEN_TILE_WALL = 0,
  // Part of a room.
  DELVEGEN_TILE_FLOOR = 1,
  // Part of a passage.
  DELVEGEN_TILE_CORRIDOR = 2,
  // Where a passage meets a room.
  DELVEGEN_TILE_DOOR = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DelvegenTile DelvegenTile;
#else
typedef uint8_t DelvegenTile;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A way to number a tile by the neighbours that it joins.
enum DelvegenAutotile
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // 0 to 46, for a 47-tile set: the place of the tile's mask among all blob masks, ascending.
  DELVEGEN_AUTOTILE_BLOB = 0,
  // The sum of N=1, NE=2, E=4, SE=8, S=16, SW=32, W=64 and NW=128. A corner counts only with both of its edges.
  DELVEGEN_AUTOTILE_BLOB_MASK = 1,
  // 0 to 15, for a 16-tile set: the sum of N=1, E=2, S=4 and W=8.
  DELVEGEN_AUTOTILE_EDGES = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DelvegenAutotile DelvegenAutotile;
#else
typedef int32_t DelvegenAutotile;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// One floor of a dungeon.
typedef struct DelvegenDungeon DelvegenDungeon;

// An exported file, and then the files that must be saved beside it.
typedef struct DelvegenFiles DelvegenFiles;

// A recipe that is checked and prepared, ready to make any number of dungeons.
typedef struct DelvegenGenerator DelvegenGenerator;

// The settings that a generator is made from.
typedef struct DelvegenRecipe DelvegenRecipe;

// An image of square tiles, and which of them stands for what.
typedef struct DelvegenTileset DelvegenTileset;

// A list of warnings.
typedef struct DelvegenWarnings DelvegenWarnings;

// A tile's position. x grows to the right and y downward, from 0.
typedef struct DelvegenPoint {
  // Tiles from the left edge.
  int32_t x;
  // Tiles from the top edge.
  int32_t y;
} DelvegenPoint;

// A dungeon's size, tiles and counts. Ids run from 0 up to their count.
typedef struct DelvegenDungeonInfo {
  // The seed that made it.
  uint64_t seed;
  // The number of columns.
  int32_t width;
  // The number of rows.
  int32_t height;
  // The layer of `DelvegenTile` codes.
  const uint8_t *tiles;
  // The tile where the player starts.
  struct DelvegenPoint start;
  // The tile that leads to the next floor.
  struct DelvegenPoint exit;
  // The id of the room that holds the start.
  int32_t start_room;
  // The id of the room that holds the exit.
  int32_t exit_room;
  // The number of rooms, hidden ones too.
  int32_t room_count;
  // The number of doors.
  int32_t door_count;
  // The number of passages.
  int32_t passage_count;
  // The number of entities, keys too.
  int32_t entity_count;
  // The number of kinds of terrain.
  int32_t terrain_kind_count;
  // The columns of cells in a grid layout, or 0.
  int32_t grid_columns;
  // The rows of cells in a grid layout, or 0.
  int32_t grid_rows;
} DelvegenDungeonInfo;

// A list of ids.
typedef struct DelvegenIds {
  // The ids, or null if there are none.
  const int32_t *ids;
  // The length of `ids`.
  int32_t count;
} DelvegenIds;

// Why a call failed.
typedef struct DelvegenError {
  // What sort of trouble it is.
  DelvegenStatus status;
  // The complete message: the place, the keys, what is wrong and what to change.
  const char *message;
  // Only what to change, or null.
  const char *help;
  // The recipe keys at fault, the likeliest one to change first.
  const char *const *keys;
  // The length of `keys`.
  int32_t key_count;
  // The line of the text at fault, from 1, or 0.
  int32_t line;
  // The character in that line, from 1, or 0.
  int32_t column;
} DelvegenError;

// One file of an export.
typedef struct DelvegenFile {
  // Its name, with no folder.
  const char *name;
  // Its contents. A zero byte follows them, so text can be printed as it is.
  const uint8_t *bytes;
  // The length of `bytes`, without that zero.
  uint64_t size;
} DelvegenFile;

// A box of whole tiles.
typedef struct DelvegenRect {
  // The leftmost column.
  int32_t x;
  // The top row.
  int32_t y;
  // The number of columns.
  int32_t width;
  // The number of rows.
  int32_t height;
} DelvegenRect;

// A list of points.
typedef struct DelvegenPoints {
  // The points, or null if there are none.
  const struct DelvegenPoint *points;
  // The length of `points`.
  int32_t count;
} DelvegenPoints;

// The middle of an outer side of a grid room's cell, where a door can be.
typedef struct DelvegenDoorSlot {
  // The cell's column and row.
  struct DelvegenPoint cell;
  // The side of the cell.
  DelvegenDirection side;
  // The room's door there. It is -1 if there is none.
  int32_t door;
} DelvegenDoorSlot;

// One connected piece of floor.
typedef struct DelvegenRoom {
  // `start`, `normal`, or a special room's role.
  const char *role;
  // The name of the prefab that it was drawn from. It is null if there is none.
  const char *prefab;
  // The name of its node in a graph layout. It is null if there is none.
  const char *name;
  // The smallest box around its floor. Boxes may overlap where rooms are not rectangles.
  struct DelvegenRect bounds;
  // One of its floor tiles, near the middle. The room is all the floor that joins this tile.
  struct DelvegenPoint anchor;
  // The fewest passages from the start room, ignoring locks and using no secret door. A hidden room has none. It is
  // -1 if there is none.
  int32_t depth;
  // Whether only secret doors lead to it.
  uint8_t hidden;
  // Whether exactly one of its passages has no secret door.
  uint8_t dead_end;
  // Whether it is on the dungeon's main path.
  uint8_t on_main_path;
  // The rooms one passage away, through secret doors too.
  struct DelvegenIds neighbours;
  // The doors in its walls.
  struct DelvegenIds doors;
  // The passages that leave it, secret ones too.
  struct DelvegenIds passages;
  // The column and row of each of its cells in a grid layout.
  struct DelvegenPoints cells;
  // The outer sides of those cells, where it can have doors.
  const struct DelvegenDoorSlot *slots;
  // The length of `slots`.
  int32_t slot_count;
  // Its index among the dungeon's rooms.
  int32_t id;
  // The leftmost column of its floor.
  int32_t x;
  // The top row of its floor.
  int32_t y;
  // The columns that its floor spans.
  int32_t width;
  // The rows that its floor spans.
  int32_t height;
} DelvegenRoom;

// A straight run of tiles where a passage meets a room.
typedef struct DelvegenDoor {
  // What it takes to pass.
  DelvegenDoorKind kind;
  // The way that one walks through it to leave that room.
  DelvegenDirection facing;
  // The name of a locked door's key. It is null if there is none.
  const char *key;
  // The box of its tiles.
  struct DelvegenRect bounds;
  // The room that it opens. Where one door joins two rooms, this is the first of its passage.
  int32_t room;
  // The passage that it is part of.
  int32_t passage;
  // Its index among the dungeon's doors.
  int32_t id;
  // Its tiles, left to right or top to bottom.
  struct DelvegenPoints tiles;
} DelvegenDoor;

// The doors and the corridor that join rooms.
typedef struct DelvegenPassage {
  // The rooms that it joins.
  struct DelvegenIds rooms;
  // Its doors: one for each room, or one for both where they share a wall.
  struct DelvegenIds doors;
  // Its door and corridor tiles, nearest its first door first.
  struct DelvegenPoints tiles;
  // Whether one of its doors is secret.
  uint8_t secret;
  // Its index among the dungeon's passages.
  int32_t id;
} DelvegenPassage;

// One of the designer's own values on an entity.
typedef struct DelvegenProperty {
  // Its name.
  const char *name;
  // The type of its value.
  DelvegenPropertyKind kind;
  // Text as it is, and any other value as JSON.
  const char *text;
  // A number as it is, 1 for true, and 0 for any other value.
  double number;
  // A whole number exactly, and 0 for any other value.
  int64_t integer;
} DelvegenProperty;

// Something that stands on a tile.
typedef struct DelvegenEntity {
  // `key`, or a kind from the recipe.
  const char *kind;
  // A key's name, which its door has too. It is null if there is none.
  const char *key;
  // Its tile.
  struct DelvegenPoint position;
  // Whether it cannot be walked through.
  uint8_t blocks;
  // The designer's own values.
  const struct DelvegenProperty *properties;
  // The length of `properties`.
  int32_t property_count;
  // Its index among the dungeon's entities.
  int32_t id;
  // Its column.
  int32_t x;
  // Its row.
  int32_t y;
} DelvegenEntity;

// A kind of terrain. Its code in the terrain layer is 1 more than its index.
typedef struct DelvegenTerrainKind {
  // Its name in the recipe.
  const char *name;
  // Its one character in text and in a saved dungeon.
  const char *symbol;
  // Whether it cannot be walked through.
  uint8_t blocks;
} DelvegenTerrainKind;

// Rooms that no locked door parts.
typedef struct DelvegenLockZone {
  // Every key that it takes to get here, also to fetch other keys. The last is that of its entrance.
  const char *const *keys;
  // The length of `keys`.
  int32_t key_count;
  // Its rooms, hidden ones too, nearest its entrance first.
  struct DelvegenIds rooms;
} DelvegenLockZone;

// A tileset's image. Tile n is in column n % columns and row n / columns.
typedef struct DelvegenTilesetInfo {
  // The image, as a PNG file.
  const uint8_t *png;
  // The length of `png`.
  uint64_t png_size;
  // The side of a tile, in pixels.
  int32_t tile_size;
  // The tiles in a row of the image.
  int32_t columns;
  // The rows of tiles in the image.
  int32_t rows;
  // The pixels between the image's edge and its tiles.
  int32_t margin;
  // The pixels between two tiles.
  int32_t spacing;
} DelvegenTilesetInfo;

// A setting that does nothing, or less than it asks for.
typedef struct DelvegenWarning {
  // The complete message: the place, the keys, what is amiss and what to change.
  const char *message;
  // Only what to change, or null.
  const char *help;
  // The keys that it is about, the likeliest one to change first.
  const char *const *keys;
  // The length of `keys`.
  int32_t key_count;
  // The line of the recipe's text, from 1, or 0.
  int32_t line;
  // The character in that line, from 1, or 0.
  int32_t column;
} DelvegenWarning;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// This release's version, such as "0.1.0".
const char *delvegen_version(void);

// The text in a file's bytes, which are UTF-8, or UTF-16 with a byte-order mark. Use it on a recipe, a tileset or a
// saved dungeon that you read yourself.
char *delvegen_decode_text(const uint8_t *bytes, uint64_t size);

// Frees text that a function returned as `char *`.
void delvegen_string_free(char *text);

// The dungeon's size, tiles and counts.
const struct DelvegenDungeonInfo *delvegen_dungeon_info(const struct DelvegenDungeon *dungeon);

// The rooms on a shortest way from the start to the exit, both included, ignoring locks and using no secret door.
const struct DelvegenIds *delvegen_dungeon_main_path(const struct DelvegenDungeon *dungeon);

// The id of the door that covers a tile, or -1.
int32_t delvegen_dungeon_door_at(const struct DelvegenDungeon *dungeon, int32_t x, int32_t y);

// The id of the entity that stands on a tile, or -1.
int32_t delvegen_dungeon_entity_at(const struct DelvegenDungeon *dungeon, int32_t x, int32_t y);

// The dungeon's save, on one line.
char *delvegen_dungeon_to_json(const struct DelvegenDungeon *dungeon);

// Reads a saved dungeon.
struct DelvegenDungeon *delvegen_dungeon_from_json(const char *json);

// A copy of the recipe that made the dungeon, with defaults filled in.
struct DelvegenRecipe *delvegen_dungeon_recipe(const struct DelvegenDungeon *dungeon);

// A copy of the recipe as its designer gave it. Start from this one to make another floor.
struct DelvegenRecipe *delvegen_dungeon_given_recipe(const struct DelvegenDungeon *dungeon);

// Checks every guarantee. A generated dungeon always passes: this is for saves that were edited.
DelvegenStatus delvegen_dungeon_verify(const struct DelvegenDungeon *dungeon);

// Writes the metric of this name, such as "loops" or "entity.chest", to `out`.
DelvegenStatus delvegen_dungeon_metric(const struct DelvegenDungeon *dungeon, const char *name, double *out);

// Frees a dungeon, and all that was read from it.
void delvegen_dungeon_free(struct DelvegenDungeon *dungeon);

// The last failure on this thread, or null if there has been none. It lasts until the next one.
const struct DelvegenError *delvegen_last_error(void);

// Turns a dungeon into files, in memory. The format is one such as "text", "png" or "tmx". `options` is null or a JSON
// object, such as {"style": "minimap", "players": true}. `tileset` is null or takes the place of the built-in one.
struct DelvegenFiles *delvegen_dungeon_export(const struct DelvegenDungeon *dungeon,
                                              const char *format,
                                              const char *options,
                                              const struct DelvegenTileset *tileset);

// The number of files, or -1 if the call fails.
int32_t delvegen_files_count(const struct DelvegenFiles *files);

// The file with this index. File 0 is the export itself.
const struct DelvegenFile *delvegen_files_get(const struct DelvegenFiles *files, int32_t index);

// What the export left out or ignored, such as things that the tileset has no picture for.
const struct DelvegenWarnings *delvegen_files_warnings(const struct DelvegenFiles *files);

// Frees an export's files.
void delvegen_files_free(struct DelvegenFiles *files);

// Checks a recipe and prepares a copy of it.
struct DelvegenGenerator *delvegen_generator_new(const struct DelvegenRecipe *recipe);

// The recipe's settings that do nothing, or less than they ask for.
const struct DelvegenWarnings *delvegen_generator_warnings(const struct DelvegenGenerator *generator);

// Makes the dungeon of this seed.
struct DelvegenDungeon *delvegen_generate(const struct DelvegenGenerator *generator, uint64_t seed);

// Makes the dungeon of a seed that is any text. "42" is the same seed as 42.
struct DelvegenDungeon *delvegen_generate_from_text(const struct DelvegenGenerator *generator, const char *seed);

// Frees a generator. Its dungeons live on.
void delvegen_generator_free(struct DelvegenGenerator *generator);

// The terrain layer: 0 for none, or 1 more than the id of a kind of terrain.
const uint8_t *delvegen_dungeon_terrain(const struct DelvegenDungeon *dungeon);

// The layer of room ids: -1 for every tile that is not floor.
const int32_t *delvegen_dungeon_room_ids(const struct DelvegenDungeon *dungeon);

// Fills `out` with a layer: 1 where a player can stand, and 0 on walls and on terrain and entities that block. Doors
// of every kind count as walkable.
DelvegenStatus delvegen_dungeon_walkable(const struct DelvegenDungeon *dungeon, uint8_t *out, uint64_t capacity);

// Fills `out` with the layer of wall numbers, in a `DelvegenAutotile` numbering. With `hide_secret_doors`, those count
// as wall. With `skip_rock`, walls join only each other, like a fence.
DelvegenStatus delvegen_dungeon_wall_masks(const struct DelvegenDungeon *dungeon,
                                           int32_t numbering,
                                           uint8_t hide_secret_doors,
                                           uint8_t skip_rock,
                                           uint8_t *out,
                                           uint64_t capacity);

// Fills `out` with a layer: 0 for an open tile, 1 for wall that touches one, and 2 for the solid rock beyond.
DelvegenStatus delvegen_dungeon_wall_kinds(const struct DelvegenDungeon *dungeon,
                                           uint8_t hide_secret_doors,
                                           uint8_t *out,
                                           uint64_t capacity);

// Fills `out` with the layer of terrain numbers, in a `DelvegenAutotile` numbering. Each kind joins only itself.
DelvegenStatus delvegen_dungeon_terrain_masks(const struct DelvegenDungeon *dungeon,
                                              int32_t numbering,
                                              uint8_t *out,
                                              uint64_t capacity);

// Fills `out` with a layer of numbers below `count`, to choose among pictures of floor.
DelvegenStatus delvegen_dungeon_floor_variants(const struct DelvegenDungeon *dungeon,
                                               uint8_t count,
                                               uint8_t *out,
                                               uint64_t capacity);

// The name of the preset with this index, from 0, or null past the last.
const char *delvegen_preset_name(int32_t index);

// The preset of this name, such as "bsp".
struct DelvegenRecipe *delvegen_recipe_preset(const char *name);

// Reads a recipe written in TOML or JSON.
struct DelvegenRecipe *delvegen_recipe_parse(const char *text);

// Reads a recipe's file, and the prefab files that it names.
struct DelvegenRecipe *delvegen_recipe_load(const char *path);

// Sets a key, such as "rooms.count", to a value written as in TOML, such as "[8, 12]". A bare word is text. After an
// error, the recipe is as it was.
DelvegenStatus delvegen_recipe_set(struct DelvegenRecipe *recipe, const char *key, const char *value);

// Gives a key its default again, or removes an item such as `spawn[1]` from its list.
DelvegenStatus delvegen_recipe_unset(struct DelvegenRecipe *recipe, const char *key);

// The recipe as TOML.
char *delvegen_recipe_to_toml(const struct DelvegenRecipe *recipe);

// The recipe as JSON.
char *delvegen_recipe_to_json(const struct DelvegenRecipe *recipe);

// Frees a recipe.
void delvegen_recipe_free(struct DelvegenRecipe *recipe);

// The room with this id.
const struct DelvegenRoom *delvegen_dungeon_room(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of rooms, or -1 if the call fails.
int32_t delvegen_dungeon_room_count(const struct DelvegenDungeon *dungeon);

// The door with this id.
const struct DelvegenDoor *delvegen_dungeon_door(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of doors, or -1 if the call fails.
int32_t delvegen_dungeon_door_count(const struct DelvegenDungeon *dungeon);

// The passage with this id.
const struct DelvegenPassage *delvegen_dungeon_passage(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of passages, or -1 if the call fails.
int32_t delvegen_dungeon_passage_count(const struct DelvegenDungeon *dungeon);

// The entity with this id.
const struct DelvegenEntity *delvegen_dungeon_entity(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of entities, or -1 if the call fails.
int32_t delvegen_dungeon_entity_count(const struct DelvegenDungeon *dungeon);

// The terrain kind with this id.
const struct DelvegenTerrainKind *delvegen_dungeon_terrain_kind(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of terrain kinds, or -1 if the call fails.
int32_t delvegen_dungeon_terrain_kind_count(const struct DelvegenDungeon *dungeon);

// The lock zone with this id.
const struct DelvegenLockZone *delvegen_dungeon_lock_zone(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of lock zones, or -1 if the call fails.
int32_t delvegen_dungeon_lock_zone_count(const struct DelvegenDungeon *dungeon);

// The 16-pixel tileset that comes with delvegen.
struct DelvegenTileset *delvegen_tileset_built_in(void);

// Opens a tileset's TOML file, a Tiled tileset, or a PNG in the built-in tileset's layout.
struct DelvegenTileset *delvegen_tileset_load(const char *path);

// Reads a tileset written in TOML, touching no file. `png` is the image that it names, or null if it names none.
struct DelvegenTileset *delvegen_tileset_parse(const char *toml, const uint8_t *png, uint64_t png_size);

// The tileset's image.
const struct DelvegenTilesetInfo *delvegen_tileset_info(const struct DelvegenTileset *tileset);

// Fills `out` with the `DELVEGEN_PAINT_LAYERS` layers that draw a dungeon, one after another, bottom first. Each item
// is a tile of the tileset, or -1 for none. With `for_players`, there is no secret door, hidden room or trap.
DelvegenStatus delvegen_tileset_paint(const struct DelvegenTileset *tileset,
                                      const struct DelvegenDungeon *dungeon,
                                      uint8_t for_players,
                                      int16_t *out,
                                      uint64_t capacity);

// What the tileset has no picture for, when it paints this dungeon.
struct DelvegenWarnings *delvegen_tileset_warnings(const struct DelvegenTileset *tileset,
                                                   const struct DelvegenDungeon *dungeon);

// The name of the painted layer with this index, such as "walls", or null past the last.
const char *delvegen_paint_layer_name(int32_t index);

// Frees a tileset.
void delvegen_tileset_free(struct DelvegenTileset *tileset);

// The warning with this index, from 0, or null past the last.
const struct DelvegenWarning *delvegen_warnings_get(const struct DelvegenWarnings *warnings, int32_t index);

// Frees a list of warnings that is not const.
void delvegen_warnings_free(struct DelvegenWarnings *warnings);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* DELVEGEN_H */
