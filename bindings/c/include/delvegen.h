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

// What happened at a step, or why the way is barred.
enum DelvegenOutcome
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // The player moved, and nothing else happened.
  DELVEGEN_OUTCOME_WALKED = 0,
  // They opened a closed door or a shortcut, or found a secret door.
  DELVEGEN_OUTCOME_OPENED = 1,
  // They opened a locked door.
  DELVEGEN_OUTCOME_UNLOCKED = 2,
  // They picked up a key or an item, or worked a switch.
  DELVEGEN_OUTCOME_TOOK = 3,
  // They took a warp, and stand on its other end.
  DELVEGEN_OUTCOME_WARPED = 4,
  // They stepped onto terrain that takes an item to cross.
  DELVEGEN_OUTCOME_CROSSED = 5,
  // They reached the exit.
  DELVEGEN_OUTCOME_WON = 6,
  // A wall, terrain or an entity is in the way, or the level has no such step.
  DELVEGEN_OUTCOME_BLOCKED = 7,
  // A door, a warp or terrain needs a key that they lack.
  DELVEGEN_OUTCOME_NEEDS_KEY = 8,
  // A one-way door leads the other way.
  DELVEGEN_OUTCOME_WRONG_WAY = 9,
  // A shortcut must first be opened from its other side.
  DELVEGEN_OUTCOME_WRONG_SIDE = 10,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DelvegenOutcome DelvegenOutcome;
#else
typedef int32_t DelvegenOutcome;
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

// Which way a door or a warp can be passed.
enum DelvegenWay
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Either way.
  DELVEGEN_WAY_BOTH = 0,
  // Only ever one way.
  DELVEGEN_WAY_ONE_WAY = 1,
  // One way the first time, and then either.
  DELVEGEN_WAY_SHORTCUT = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DelvegenWay DelvegenWay;
#else
typedef int32_t DelvegenWay;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a key is used.
enum DelvegenKeyKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // It is picked up, and opens all its locks.
  DELVEGEN_KEY_KIND_KEPT = 0,
  // One is used up at each lock.
  DELVEGEN_KEY_KIND_SPENT = 1,
  // It is worked where it stands, and opens all its locks.
  DELVEGEN_KEY_KIND_SWITCH = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DelvegenKeyKind DelvegenKeyKind;
#else
typedef int32_t DelvegenKeyKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Where the player gets a key.
enum DelvegenFound
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // In this level.
  DELVEGEN_FOUND_HERE = 0,
  // The player arrives with it.
  DELVEGEN_FOUND_CARRIED = 1,
  // The game hands it out, and the level can be won without it.
  DELVEGEN_FOUND_ELSEWHERE = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DelvegenFound DelvegenFound;
#else
typedef int32_t DelvegenFound;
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

// The layers that draw a dungeon, bottom first.
typedef struct DelvegenPainting DelvegenPainting;

// A player on a level. What its functions return lasts until the next call that takes it without `const`.
typedef struct DelvegenPlayer DelvegenPlayer;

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

// A list of points.
typedef struct DelvegenPoints {
  // The points, or null if there are none.
  const struct DelvegenPoint *points;
  // The length of `points`.
  int32_t count;
} DelvegenPoints;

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

// One layer of a painted dungeon.
typedef struct DelvegenPaintedLayer {
  // Such as "walls", or for a layer of the rooms' art, "art" and the artist's name for it.
  const char *name;
  // A tile of the tileset for each tile of the map, row by row, or -1 for none.
  const int16_t *tiles;
} DelvegenPaintedLayer;

// Where a player stands, and what they hold.
typedef struct DelvegenPlayerInfo {
  // The tile that they stand on.
  struct DelvegenPoint position;
  // The steps on which they have moved.
  int32_t steps;
  // Whether they have reached the exit.
  uint8_t has_won;
  // The ids of the keys and items that they hold. Switches are left out.
  struct DelvegenIds inventory;
} DelvegenPlayerInfo;

// What came of a player's step.
typedef struct DelvegenStep {
  // What happened, or why the way is barred.
  DelvegenOutcome outcome;
  // Whether the player left their tile.
  uint8_t moved;
  // Where they now stand.
  struct DelvegenPoint position;
  // The door that they walked into. It is -1 if there is none.
  int32_t door;
  // The warp that they walked into. It is -1 if there is none.
  int32_t warp;
  // The entity on the tile that they walked into, unless it was taken before. It is -1 if there is none.
  int32_t entity;
  // The name of the terrain on that tile. It is null if there is none.
  const char *terrain;
  // The name of the key that was taken or used, or that is lacking. It is null if there is none.
  const char *key;
  // A line for the player, in English. It is empty where there is nothing to say.
  const char *message;
} DelvegenStep;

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

// The middle of an outer side of a grid room's cell, where a door can be.
typedef struct DelvegenDoorSlot {
  // The cell's column and row.
  struct DelvegenPoint cell;
  // The side of the cell.
  DelvegenDirection side;
  // The room's door there. It is -1 if there is none.
  int32_t door;
} DelvegenDoorSlot;

// How a prefab's map lies: mirrored left to right if so, then turned, with its top left corner at `x`, `y`.
typedef struct DelvegenPrefabPlacement {
  // The leftmost column of the map as it lies.
  int32_t x;
  // The top row of the map as it lies.
  int32_t y;
  // Quarter turns clockwise, from 0 to 3.
  int32_t turns;
  // Whether it was mirrored before it was turned.
  uint8_t mirrored;
} DelvegenPrefabPlacement;

// One connected piece of floor, or all the floor of a prefab.
typedef struct DelvegenRoom {
  // `start`, `normal`, or a special room's role.
  const char *role;
  // The name of the prefab that it was drawn from. It is null if there is none.
  const char *prefab;
  // The name of its node in a graph layout. It is null if there is none.
  const char *name;
  // The smallest box around its floor. Boxes may overlap where rooms are not rectangles.
  struct DelvegenRect bounds;
  // One of its floor tiles, near the middle. The room is all the floor that joins this or one of `parts`.
  struct DelvegenPoint anchor;
  // The fewest passages and warps from the start room, ignoring locks, using no secret door, and passing one-way
  // doors and shortcuts only in their direction. A hidden room has none. It is -1 if there is none.
  int32_t depth;
  // Whether only secret doors lead to it.
  uint8_t hidden;
  // Whether it has exactly one passage with no secret door, or one warp in its place.
  uint8_t dead_end;
  // Whether it is on the dungeon's main path.
  uint8_t on_main_path;
  // The rooms one passage or warp away, through secret doors too.
  struct DelvegenIds neighbours;
  // The doors in its walls that lead to other rooms.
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
  // A tile of each piece of its floor that joins side to side, where a prefab has given it several.
  struct DelvegenPoints parts;
  // A tile of each piece of free ground in it that cannot be walked to.
  struct DelvegenPoints pockets;
  // How that prefab's map lies in the level. It is null if there is none.
  const struct DelvegenPrefabPlacement *placement;
  // What it is for, such as `library`, where the recipe's `decor` has furnished it. It is null if there is none.
  const char *purpose;
  // The name of the region that it lies in, where the recipe has regions. It is null if there is none.
  const char *region;
  // The name of its look, such as `cave` or `crypt`. A room with none is drawn as `keep`. It is null if there is
  // none.
  const char *theme;
  // How hard it should be, from 0 to 100: the designer's own figure, or else one that rises through each lock zone
  // and eases after each lock, from 0 at the start to 100 at the exit.
  int32_t intensity;
  // The doors within it.
  struct DelvegenIds inner_doors;
  // The warps that have an end in it.
  struct DelvegenIds warps;
} DelvegenRoom;

// A straight run of tiles where a passage meets a room, or within a room that is drawn from a prefab.
typedef struct DelvegenDoor {
  // What it takes to pass.
  DelvegenDoorKind kind;
  // The way that one walks through it to leave that room. For an inner door, it is either way through.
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
  // Whether it lies within its room, and leads to no other.
  uint8_t inner;
  // Whether it has wall at both ends. One that a lake or a river has left without is open, and has nothing to draw.
  uint8_t framed;
  // Which way it can be passed.
  DelvegenWay way;
  // The direction that a one-way door or a shortcut lets one through. It is null if there is none.
  const DelvegenDirection *toward;
  // A name such as `portcullis`, which changes its picture and nothing else. It is null if there is none.
  const char *style;
  // Its tiles, left to right or top to bottom.
  struct DelvegenPoints tiles;
} DelvegenDoor;

// The doors and the corridor that join rooms.
typedef struct DelvegenPassage {
  // The rooms that it joins: two, or more where it forks. That of an inner door has its room twice.
  struct DelvegenIds rooms;
  // Its doors: one for each room, or one for both where they share a wall.
  struct DelvegenIds doors;
  // Its door and corridor tiles, nearest its first door first.
  struct DelvegenPoints tiles;
  // Whether one of its doors is secret.
  uint8_t secret;
  // Its index among the dungeon's passages.
  int32_t id;
  // The key for the terrain that bars it, such as a pit before its door. It is null if there is none.
  const char *crossed_with;
  // Whether it is only an inner door, which joins a room to itself.
  uint8_t inner;
  // A tile at each end of its corridor that leads nowhere.
  struct DelvegenPoints dead_ends;
} DelvegenPassage;

// A tile where a lake or a river has taken the wall. It is floor, and is in no room and no passage.
typedef struct DelvegenBreach {
  // Its tile.
  struct DelvegenPoint position;
  // The name of the terrain on it, which may be a bridge. It is null if there is none.
  const char *terrain;
} DelvegenBreach;

// Two tiles that lead to each other with no corridor, as stairs or teleporters do.
typedef struct DelvegenWarp {
  // Its index among the dungeon's warps.
  int32_t id;
  // Its two tiles. Unless its way is both, it leads from the first to the second.
  struct DelvegenPoints ends;
  // The rooms of its two ends.
  struct DelvegenIds rooms;
  // Which way it can be taken.
  DelvegenWay way;
  // The name of the key that it needs. It is null if there is none.
  const char *key;
  // A name such as `teleporter`, which changes its picture and nothing else. It is null if there is none.
  const char *style;
} DelvegenWarp;

// A key, an item or a switch. The entities that give it and the doors that need it have its name.
typedef struct DelvegenKey {
  // Its name.
  const char *name;
  // How it is used.
  DelvegenKeyKind kind;
  // Where the player gets it.
  DelvegenFound found;
  // How many the player arrives with, if it is spent and carried. It is -1 if there is none.
  int32_t count;
} DelvegenKey;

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
  // The name of the key that it gives, whatever its kind. It is null if there is none.
  const char *key;
  // Its tile, or the top left one if it covers several.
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
  // The columns and rows that it covers.
  struct DelvegenPoint size;
  // The way that it looks, if its prefab says. It is null if there is none.
  const DelvegenDirection *facing;
} DelvegenEntity;

// A kind of terrain. Its code in the terrain layer is 1 more than its index.
typedef struct DelvegenTerrainKind {
  // Its name in the recipe.
  const char *name;
  // Its one character in text and in a saved dungeon.
  const char *symbol;
  // Whether it cannot be walked through.
  uint8_t blocks;
  // The key with which a player can cross it although it blocks. It is null if there is none.
  const char *crossed_with;
} DelvegenTerrainKind;

// Rooms that no lock parts.
typedef struct DelvegenLockZone {
  // The key of each lock that it takes to get here, also to fetch other keys. The last is that of its entrance.
  const char *const *keys;
  // The length of `keys`.
  int32_t key_count;
  // Its rooms, hidden ones too, nearest its entrance first.
  struct DelvegenIds rooms;
} DelvegenLockZone;

// One room of the winning walk.
typedef struct DelvegenVisit {
  // The room.
  int32_t room;
  // The passage that the walk arrives by. The start has neither this nor a warp. It is -1 if there is none.
  int32_t passage;
  // The warp that the walk arrives by. It is -1 if there is none.
  int32_t warp;
  // The keys that are picked up here, and the switches that are worked.
  struct DelvegenIds takes;
} DelvegenVisit;

// One frame of an animated tile.
typedef struct DelvegenFrame {
  // The tile that layers hold.
  int32_t tile;
  // The tile to draw in its place.
  int32_t shows;
  // How long that lasts.
  uint32_t milliseconds;
} DelvegenFrame;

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
  // The frames of the animated tiles in the rooms' art, each tile's together and in order.
  const struct DelvegenFrame *frames;
  // The length of `frames`.
  int32_t frame_count;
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

// Steps with which a new player wins. The count is -1 for an edited dungeon that cannot be won.
const struct DelvegenPoints *delvegen_dungeon_winning_steps(const struct DelvegenDungeon *dungeon);

// The id of the warp that has an end on a tile, or -1.
int32_t delvegen_dungeon_warp_at(const struct DelvegenDungeon *dungeon, int32_t x, int32_t y);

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

// The layer of room ids: -1 for every tile that is not floor, and for breaches.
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

// Paints a dungeon. With `for_players`, there is no secret door, hidden room or trap.
struct DelvegenPainting *delvegen_painting_new(const struct DelvegenTileset *tileset,
                                               const struct DelvegenDungeon *dungeon,
                                               uint8_t for_players);

// Paints a dungeon once the `door_count` doors with these ids have been opened.
struct DelvegenPainting *delvegen_painting_opened(const struct DelvegenTileset *tileset,
                                                  const struct DelvegenDungeon *dungeon,
                                                  const int32_t *doors,
                                                  uint32_t door_count);

// The layer with this index, from 0, or null past the last.
const struct DelvegenPaintedLayer *delvegen_painting_layer(const struct DelvegenPainting *painting, int32_t index);

// Frees a painting.
void delvegen_painting_free(struct DelvegenPainting *painting);

// A player at the start, with the keys that are carried.
struct DelvegenPlayer *delvegen_player_new(const struct DelvegenDungeon *dungeon);

// Where the player stands, and what they hold.
const struct DelvegenPlayerInfo *delvegen_player_info(const struct DelvegenPlayer *player);

// Tries one step, such as 0, -1 for north. A diagonal one needs the recipe's movement to be eight_way. It opens doors,
// takes keys, works switches and takes warps. A step that is barred changes nothing, and is no error.
const struct DelvegenStep *delvegen_player_step(struct DelvegenPlayer *player, int32_t dx, int32_t dy);

// What would come of a step, without taking it.
const struct DelvegenStep *delvegen_player_peek(struct DelvegenPlayer *player, int32_t dx, int32_t dy);

// The fewest steps with which the player walks into a tile, spending no key on the way. The count is -1 if they cannot.
const struct DelvegenPoints *delvegen_player_route_to(struct DelvegenPlayer *player, int32_t x, int32_t y);

// How many of a key the player holds. A switch that was worked counts 1. It is -1 if the call fails.
int32_t delvegen_player_count(const struct DelvegenPlayer *player, const char *key);

// 1 if the door with this id stands open, 0 if not, and -1 if the call fails.
int32_t delvegen_player_is_open(const struct DelvegenPlayer *player, int32_t door);

// 1 if the player has taken or worked the entity with this id, 0 if not, and -1 if the call fails.
int32_t delvegen_player_has_taken(const struct DelvegenPlayer *player, int32_t entity);

// Hands the player a key, as a game does with those that are found elsewhere. Only spent keys add up.
DelvegenStatus delvegen_player_give(struct DelvegenPlayer *player, const char *key, uint32_t count);

// Frees a player.
void delvegen_player_free(struct DelvegenPlayer *player);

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

// The room with this index in `rooms`.
const struct DelvegenRoom *delvegen_dungeon_room(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of records in `rooms`, or -1 if the call fails.
int32_t delvegen_dungeon_room_count(const struct DelvegenDungeon *dungeon);

// The door with this index in `doors`.
const struct DelvegenDoor *delvegen_dungeon_door(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of records in `doors`, or -1 if the call fails.
int32_t delvegen_dungeon_door_count(const struct DelvegenDungeon *dungeon);

// The passage with this index in `passages`.
const struct DelvegenPassage *delvegen_dungeon_passage(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of records in `passages`, or -1 if the call fails.
int32_t delvegen_dungeon_passage_count(const struct DelvegenDungeon *dungeon);

// The breach with this index in `breaches`.
const struct DelvegenBreach *delvegen_dungeon_breach(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of records in `breaches`, or -1 if the call fails.
int32_t delvegen_dungeon_breach_count(const struct DelvegenDungeon *dungeon);

// The warp with this index in `warps`.
const struct DelvegenWarp *delvegen_dungeon_warp(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of records in `warps`, or -1 if the call fails.
int32_t delvegen_dungeon_warp_count(const struct DelvegenDungeon *dungeon);

// The key with this index in `keys`.
const struct DelvegenKey *delvegen_dungeon_key(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of records in `keys`, or -1 if the call fails.
int32_t delvegen_dungeon_key_count(const struct DelvegenDungeon *dungeon);

// The entity with this index in `entities`.
const struct DelvegenEntity *delvegen_dungeon_entity(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of records in `entities`, or -1 if the call fails.
int32_t delvegen_dungeon_entity_count(const struct DelvegenDungeon *dungeon);

// The terrain kind with this index in `terrain_kinds`.
const struct DelvegenTerrainKind *delvegen_dungeon_terrain_kind(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of records in `terrain_kinds`, or -1 if the call fails.
int32_t delvegen_dungeon_terrain_kind_count(const struct DelvegenDungeon *dungeon);

// The lock zone with this index in `lock_zones`.
const struct DelvegenLockZone *delvegen_dungeon_lock_zone(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of records in `lock_zones`, or -1 if the call fails.
int32_t delvegen_dungeon_lock_zone_count(const struct DelvegenDungeon *dungeon);

// The visit with this index in `winning_walk`.
const struct DelvegenVisit *delvegen_dungeon_visit(const struct DelvegenDungeon *dungeon, int32_t id);

// The number of records in `winning_walk`, or -1 if the call fails.
int32_t delvegen_dungeon_visit_count(const struct DelvegenDungeon *dungeon);

// The 16-pixel tileset that comes with delvegen.
struct DelvegenTileset *delvegen_tileset_built_in(void);

// Opens a tileset's TOML file, a Tiled tileset, or a PNG in the built-in tileset's layout.
struct DelvegenTileset *delvegen_tileset_load(const char *path);

// Reads a tileset written in TOML, touching no file. `png` is the image that it names, or null if it names none.
struct DelvegenTileset *delvegen_tileset_parse(const char *toml, const uint8_t *png, uint64_t png_size);

// A new tileset that has the art of this dungeon's Tiled and LDtk rooms too. It serves every dungeon of that recipe.
struct DelvegenTileset *delvegen_tileset_with_art(const struct DelvegenTileset *tileset,
                                                  const struct DelvegenDungeon *dungeon);

// The tileset's image.
const struct DelvegenTilesetInfo *delvegen_tileset_info(const struct DelvegenTileset *tileset);

// Fills `out` with the `DELVEGEN_PAINT_LAYERS` layers that draw a dungeon, one after another, bottom first. Each item
// is a tile of the tileset, or -1 for none. With `for_players`, there is no secret door, hidden room or trap.
// The layers of the rooms' art are left out: `delvegen_painting_new` has them all.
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
