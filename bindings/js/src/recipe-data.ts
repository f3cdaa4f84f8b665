// Generated from the core's schema by `npm run types`.

/**
 * Everything that decides a level, apart from the seed.
 */
export interface RecipeData {
  /**
   * The tilesets of the prefabs' art, with their images. It is filled in when their files are read.
   */
  art?: {
    [k: string]: unknown;
  };
  /**
   * The passages between rooms.
   */
  corridors?: {
    /**
     * How many corridors branch off and lead nowhere, fewer only where no more fit.
     */
    dead_ends?: number | [number, number];
    /**
     * The share of passages that join three rooms or more, less only where no more can. Graph and flow keep their own links.
     */
    junctions?: number;
    /**
     * The corridor tiles between the walls of two rooms, in scatter, accretion, graph and flow. 0 joins rooms door to door.
     */
    length?: number | [number, number];
    /**
     * Passages beyond the spanning tree, as a share of it: `round(loops * (rooms - 1))`, fewer only where no more fit. Graph and flow have their own links instead.
     */
    loops?: number;
    /**
     * The fewest rooms around a loop. Secret doors, shortcuts and one-way doors may close smaller ones. Left out, any loop will do.
     */
    min_loop?: number;
    /**
     * The width of every corridor and door, from 1 to 5 tiles.
     */
    width?: number;
  };
  /**
   * The purposes of generated rooms, with their furniture and floors.
   */
  decor?: {
    /**
     * The largest share of a room's floor that furniture may stand on.
     */
    density?: number;
    /**
     * Patterns of your own. One takes the place of a built-in pattern with its name.
     */
    pattern?: {
      /**
       * What each other character of the map puts on the floor. What has a `chance` is left out where it does not fit.
       */
      legend?: {
        /**
         * What a character of a prefab's map stands for.
         */
        [k: string]:
          | string
          | {
              /**
               * Whether the entity, or with no entity the terrain, cannot be walked through.
               */
              blocks?: boolean;
              /**
               * How likely this is to be there. Otherwise the tile is bare floor.
               */
              chance?: number;
              /**
               * What may be there, of which one is chosen by weight.
               */
              choose?: {
                /**
                 * Whether the entity, or with no entity the terrain, cannot be walked through.
                 */
                blocks?: boolean;
                /**
                 * The kind of entity that stands there.
                 */
                entity?: string;
                /**
                 * The way that the entity looks in the map. It turns with the room.
                 */
                facing?: "north" | "east" | "south" | "west";
                /**
                 * Values of your own, passed through to the entity.
                 */
                properties?: {
                  [k: string]: unknown;
                };
                /**
                 * The terrain that lies there.
                 */
                terrain?: string;
                /**
                 * Floor or wall. Left out, it is floor.
                 */
                tile?: "floor" | "wall" | "door" | "mark" | "outside";
                /**
                 * How likely it is beside the others.
                 */
                weight?: number;
              }[];
              /**
               * The kind of entity that stands there.
               */
              entity?: string;
              /**
               * The way that the entity looks in the map. It turns with the room.
               */
              facing?: "north" | "east" | "south" | "west";
              /**
               * The kinds of door that may go here. Left out, any may, and an inner door is closed.
               */
              kinds?: ("open" | "closed" | "locked" | "secret")[];
              /**
               * Values of your own, passed through to the entity.
               */
              properties?: {
                [k: string]: unknown;
              };
              /**
               * The columns and rows that the entity covers, from this tile at its top left.
               */
              size?: [number, number];
              /**
               * A door mark with a socket is joined only to marks with the same one.
               */
              socket?: string;
              /**
               * The terrain that lies there.
               */
              terrain?: string;
              /**
               * What the tile is. Left out, it is floor, or a door if it has a `socket` or `kinds`.
               */
              tile?: "floor" | "wall" | "door" | "mark" | "outside";
              /**
               * Whether `chance` and `choose` are rolled once for all of a room's tiles with this character.
               */
              together?: boolean;
            };
      };
      /**
       * A row a line: `#` matches wall, `D` a door, `.` floor that stays free, `_` any of the room's floor, and `?` anything.
       */
      map?: string;
      /**
       * Whether it may be mirrored.
       */
      mirror?: boolean;
      /**
       * The name that steps use.
       */
      name?: string;
      /**
       * Whether it may be turned by quarters.
       */
      rotate?: boolean;
    }[];
    /**
     * Purposes of your own. One takes the place of a built-in purpose with its name.
     */
    purpose?: {
      /**
       * The tiles of floor in a room that it suits. Left out, it suits any.
       */
      area?: number | [number, number];
      /**
       * The terrain that lies wherever the room has no other, such as `floorboards`.
       */
      floor?: string;
      /**
       * The names of `[[terrain]]` tables that are not laid in its rooms.
       */
      keep_out?: string[];
      /**
       * The levels that have it. Left out, all do.
       */
      levels?: number | [number, number];
      /**
       * What its rooms report. A graph's room or a role of this name takes it unasked.
       */
      name?: string;
      /**
       * The roles that it is for. Left out, it is for ordinary rooms, and for those whose role no purpose is for.
       */
      roles?: string[];
      /**
       * Its patterns, in the order that they are placed.
       */
      steps?: {
        /**
         * The most copies.
         */
        count?: number | [number, number];
        /**
         * The share of the room's floor at which it stops.
         */
        density?: number;
        /**
         * Whether it is only for rooms where the step before it, and any that it fell back from, placed nothing.
         */
        fallback?: boolean;
        /**
         * The fewest tiles between two copies.
         */
        gap?: number;
        /**
         * Whether the rows of the pattern's map must run along the room's longer side.
         */
        lengthwise?: boolean;
        /**
         * The pattern's name.
         */
        pattern?: string;
        /**
         * Which of the places that it matches come first.
         */
        place?: "anywhere" | "centre" | "axis" | "rows" | "clumps";
        /**
         * The mirror images that follow each copy, where they fit.
         */
        symmetry?: "none" | "mirror" | "quarters";
      }[];
      /**
       * Names that it shares with other purposes. A list of purposes may name a tag, for all that have it.
       */
      tags?: string[];
      /**
       * The themes of the rooms that it suits. Left out, it suits any.
       */
      themes?: string[];
      /**
       * How likely it is beside the others that suit a room.
       */
      weight?: number;
    }[];
    /**
     * The purposes that rooms are given, by name or by tag. The built-in tags are `keep`, `crypt` and `cave`.
     */
    purposes?: string[];
    /**
     * Other purposes for the rooms of a role, or for a graph's room by its name. An empty list leaves them bare.
     */
    rooms?: {
      [k: string]: string[];
    };
  };
  /**
   * The doors that are neither locked nor secret.
   */
  doors?: {
    /**
     * The chance that a door is closed and not an open archway. Left out, it is 0 in caves and 0.6 elsewhere.
     */
    closed?: number;
    /**
     * The styles that closed doors are drawn from. A style is any name, and changes the picture and nothing else.
     */
    styles?: string[];
  };
  /**
   * Whether `width` and `height` grow to hold a `start` that lies beyond them, as the exit of a larger floor may.
   */
  grow?: boolean;
  /**
   * The map's height in tiles, border included. Left out, it is 40 in bsp, caves and an accretion with no `rooms.count`, and fits the rooms in other layouts.
   */
  height?: number | [number, number];
  /**
   * Small keys, items and switches.
   */
  key?: {
    /**
     * The roles of the rooms where it may not, besides those of `locks.avoid`.
     */
    avoid?: string[];
    /**
     * How many of a spent key the player carries in. Left out, it is one for each of its locks.
     */
    count?: number;
    /**
     * The kind of entity that gives it. Left out, it is `key`, or `lever` for a switch.
     */
    entity?: string;
    /**
     * Where the player gets it.
     */
    found?: "here" | "carried" | "elsewhere";
    /**
     * How it is used.
     */
    kind?: "kept" | "spent" | "switch";
    /**
     * How many doors the generator locks with it. Left out, it is 1, or 0 if something else names this key.
     */
    locks?: number | [number, number];
    /**
     * Any name, such as `small` or `hookshot`.
     */
    name: string;
    /**
     * The roles of the rooms where the generator may put it. Left out, they are those of `locks.roles`.
     */
    roles?: string[];
    /**
     * The style of the doors that it opens.
     */
    style?: string;
  }[];
  /**
   * How rooms are arranged.
   */
  layout?:
    | {
        kind: "bsp";
        /**
         * The shortest side of a part, and the side above which a part is cut. Left out, it is `[10, 24]`, or whatever the rooms need.
         */
        leaf_size?: number | [number, number];
        /**
         * The fewest tiles between a room and the edge of its part. Left out, it is 2, more for wide corridors, and less on a crowded map.
         */
        padding?: number;
      }
    | {
        /**
         * The rooms at level 0, where no `rooms.count` is given. Half of the floors have one more.
         */
        base_rooms?: number;
        /**
         * The width and height of one cell's floor, in tiles.
         */
        cell_size?: [number, number];
        /**
         * Columns and rows. Left out, the grid grows to fit.
         */
        cells?: [number, number];
        kind: "grid";
        /**
         * The share of 2x1, 1x2, 2x2 and L rooms.
         */
        large_rooms?: number;
        /**
         * The most rooms that the level may bring a floor to.
         */
        max_rooms?: number;
        /**
         * The rooms that each level adds to that. The sum is rounded down.
         */
        rooms_per_level?: number;
        /**
         * The chance to pass over a free neighbour. More makes longer, thinner floors.
         */
        skip_chance?: number;
      }
    | {
        /**
         * The fewest wall tiles between two rooms' boxes.
         */
        gap?: number;
        kind: "scatter";
      }
    | {
        /**
         * About how many tiles lie between the middles of neighbouring chambers.
         */
        chamber_size?: number;
        /**
         * The share of tiles that start as rock. More makes narrower, more ragged chambers.
         */
        fill?: number;
        kind: "caves";
        /**
         * Rounds of the automaton. More makes rounder walls.
         */
        smoothing?: number;
      }
    | {
        /**
         * The longest side of a cavern in tiles. Left out, it is 28, or more for wide corridors and thick walls.
         */
        cavern_size?: number;
        /**
         * The theme of the caverns. Left out, it is `cave`, whatever the recipe's `theme` is.
         */
        cavern_theme?: string;
        /**
         * The share of the floor that is natural cavern, as far as caverns fit.
         */
        caverns?: number;
        /**
         * The chance that a room stands off at the end of a hallway, where there is space for one.
         */
        hallways?: number;
        kind: "accretion";
      }
    | {
        /**
         * The share of the maze's dead ends that stays, by length. At 1 the maze fills the map, and at 0 every corridor leads to a door.
         */
        dead_ends?: number;
        kind: "maze";
        /**
         * How readily a corridor turns. At 0 it runs straight until something is in its way, and at 1 it picks a new way at every step.
         */
        windiness?: number;
      }
    | {
        /**
         * Graphs of which each level has one, together with the links, nodes and doors above.
         */
        alternative?: {
          /**
           * Settings for single links.
           */
          door?: {
            /**
             * The two rooms. They need not be in `links` as well.
             */
            between: [string, string];
            /**
             * The name of a locked door's key.
             */
            key?: string;
            /**
             * The room that holds a locked door's key.
             */
            key_in?: string;
            /**
             * What kind of door it is.
             */
            kind?: "open" | "closed" | "locked" | "secret";
            /**
             * Any name, such as `portcullis`. It changes the picture and nothing else.
             */
            style?: string;
            /**
             * A terrain with `crossed_with` that bars the way.
             */
            terrain?: string;
            /**
             * Whether the link is stairs or a teleporter in each room, with no corridor, so that it may cross others.
             */
            warp?: boolean;
            /**
             * Which way it can be passed. A one-way door or a shortcut leads from the first room to the second.
             */
            way?: "both" | "one_way" | "shortcut";
          }[];
          /**
           * A Graphviz DOT file, relative to the recipe, whose links, nodes and doors come before those here.
           */
          file?: string;
          /**
           * The levels that may have it. Left out, all may.
           */
          levels?: number | [number, number];
          /**
           * The pairs of rooms that a passage joins.
           */
          links?: [string, string][];
          /**
           * Settings for single rooms.
           */
          node?: {
            /**
             * The share of levels that have this room. The others lack its links too, and the rooms that only those lead to.
             */
            chance?: number;
            /**
             * Whether the exit is here.
             */
            exit?: boolean;
            /**
             * The keys that lie here. The generator places a key that no node holds.
             */
            holds?: string[];
            /**
             * How hard the room should be, from 0 to 100. Left out, it follows from the room's place in the mission.
             */
            intensity?: number;
            /**
             * The room's name in `links`.
             */
            name: string;
            /**
             * The prefabs that this room is drawn from.
             */
            prefabs?: string[];
            /**
             * How many such rooms lie in a row. The first keeps the name, and the others are numbered from 2.
             */
            repeat?: number | [number, number];
            /**
             * The room's role.
             */
            role?: string;
            /**
             * Each side of this room's floor, in place of `rooms.size`.
             */
            size?: number | [number, number];
            /**
             * The room's theme, in place of the recipe's.
             */
            theme?: string;
          }[];
          /**
           * How likely it is beside the others.
           */
          weight?: number;
        }[];
        /**
         * The width and height of one cell's floor, in tiles. With it, rooms fill the cells of a grid, one room to a screen.
         */
        cell_size?: [number, number];
        /**
         * Settings for single links: locks, secret and one-way doors, and warps.
         */
        door?: {
          /**
           * The two rooms. They need not be in `links` as well.
           */
          between: [string, string];
          /**
           * The name of a locked door's key.
           */
          key?: string;
          /**
           * The room that holds a locked door's key.
           */
          key_in?: string;
          /**
           * What kind of door it is.
           */
          kind?: "open" | "closed" | "locked" | "secret";
          /**
           * Any name, such as `portcullis`. It changes the picture and nothing else.
           */
          style?: string;
          /**
           * A terrain with `crossed_with` that bars the way.
           */
          terrain?: string;
          /**
           * Whether the link is stairs or a teleporter in each room, with no corridor, so that it may cross others.
           */
          warp?: boolean;
          /**
           * Which way it can be passed. A one-way door or a shortcut leads from the first room to the second.
           */
          way?: "both" | "one_way" | "shortcut";
        }[];
        /**
         * A Graphviz DOT file, relative to the recipe, whose links, nodes and doors come before those here.
         */
        file?: string;
        kind: "graph";
        /**
         * The pairs of rooms that a passage joins. The first name is the start.
         */
        links?: [string, string][];
        /**
         * Settings for single rooms.
         */
        node?: {
          /**
           * The share of levels that have this room. The others lack its links too, and the rooms that only those lead to.
           */
          chance?: number;
          /**
           * Whether the exit is here.
           */
          exit?: boolean;
          /**
           * The keys that lie here. The generator places a key that no node holds.
           */
          holds?: string[];
          /**
           * How hard the room should be, from 0 to 100. Left out, it follows from the room's place in the mission.
           */
          intensity?: number;
          /**
           * The room's name in `links`.
           */
          name: string;
          /**
           * The prefabs that this room is drawn from.
           */
          prefabs?: string[];
          /**
           * How many such rooms lie in a row. The first keeps the name, and the others are numbered from 2.
           */
          repeat?: number | [number, number];
          /**
           * The room's role.
           */
          role?: string;
          /**
           * Each side of this room's floor, in place of `rooms.size`.
           */
          size?: number | [number, number];
          /**
           * The room's theme, in place of the recipe's.
           */
          theme?: string;
        }[];
      }
    | {
        /**
         * The width and height of one screen's floor, in tiles. Left out, rooms take `rooms.size` and corridors join them.
         */
        cell_size?: [number, number];
        kind: "flow";
        /**
         * Whether the built-in patterns that `weights` does not name are used.
         */
        library?: boolean;
        /**
         * About what share of the rooms are in patterns that are nested in others, off the way to the exit.
         */
        nesting?: number;
        /**
         * Patterns of your own. One with the name of a built-in pattern takes its place.
         */
        pattern?: {
          /**
           * Settings for single links. A key with no `[[key]]` table stands for any of the level's keys.
           */
          door?: {
            /**
             * The two rooms. They need not be in `links` as well.
             */
            between: [string, string];
            /**
             * The name of a locked door's key.
             */
            key?: string;
            /**
             * The room that holds a locked door's key.
             */
            key_in?: string;
            /**
             * What kind of door it is.
             */
            kind?: "open" | "closed" | "locked" | "secret";
            /**
             * Any name, such as `portcullis`. It changes the picture and nothing else.
             */
            style?: string;
            /**
             * A terrain with `crossed_with` that bars the way.
             */
            terrain?: string;
            /**
             * Whether the link is stairs or a teleporter in each room, with no corridor, so that it may cross others.
             */
            warp?: boolean;
            /**
             * Which way it can be passed. A one-way door or a shortcut leads from the first room to the second.
             */
            way?: "both" | "one_way" | "shortcut";
          }[];
          /**
           * The levels that may have it. Left out, all may.
           */
          levels?: number | [number, number];
          /**
           * The pairs of rooms that a passage joins. The first name is the entrance.
           */
          links: [string, string][];
          /**
           * The most times that one level has it.
           */
          max?: number;
          /**
           * Any name. Each of its rooms is named `pattern.node`.
           */
          name: string;
          /**
           * The sort of lock that such a key must stand for, by its name in this pattern.
           */
          needs?: {
            /**
             * A sort of lock that a pattern can ask for.
             */
            [k: string]: "kept" | "spent" | "switch" | "crossing";
          };
          /**
           * Settings for single rooms. The level goes on from the one with `exit`.
           */
          node?: {
            /**
             * The share of levels that have this room. The others lack its links too, and the rooms that only those lead to.
             */
            chance?: number;
            /**
             * Whether the exit is here.
             */
            exit?: boolean;
            /**
             * The keys that lie here. The generator places a key that no node holds.
             */
            holds?: string[];
            /**
             * How hard the room should be, from 0 to 100. Left out, it follows from the room's place in the mission.
             */
            intensity?: number;
            /**
             * The room's name in `links`.
             */
            name: string;
            /**
             * The prefabs that this room is drawn from.
             */
            prefabs?: string[];
            /**
             * How many such rooms lie in a row. The first keeps the name, and the others are numbered from 2.
             */
            repeat?: number | [number, number];
            /**
             * The room's role.
             */
            role?: string;
            /**
             * Each side of this room's floor, in place of `rooms.size`.
             */
            size?: number | [number, number];
            /**
             * The room's theme, in place of the recipe's.
             */
            theme?: string;
          }[];
          /**
           * How likely it is beside the others.
           */
          weight?: number;
        }[];
        /**
         * New weights for built-in patterns, by name. A weight of 0 turns one off.
         */
        weights?: {
          [k: string]: number;
        };
      }
    | {
        kind: "custom";
      };
  /**
   * How deep this floor is. It is mixed into the seed, scales the grid's room count, and selects whatever has `levels`.
   */
  level?: number;
  /**
   * Locked doors, shortcuts and one-way doors.
   */
  locks?: {
    /**
     * The roles of the rooms where it may not.
     */
    avoid?: string[];
    /**
     * The number of locked doors that have a kept key of their own. The locks of `[[key]]` tables come on top.
     */
    count?: number | [number, number];
    /**
     * Names for those keys, in the order that they are found. Colours follow when these run out.
     */
    keys?: string[];
    /**
     * The number of doors that can only ever be passed one way.
     */
    one_way?: number | [number, number];
    /**
     * The roles of the rooms where the generator may put keys. Left out, it may in any that is not hidden.
     */
    roles?: string[];
    /**
     * The number of doors that open only from the far side, and then stay open.
     */
    shortcuts?: number | [number, number];
  };
  /**
   * The steps that a player can take, which the guarantees allow for.
   */
  movement?: "four_way" | "eight_way";
  /**
   * Hand-made rooms.
   */
  prefab?: {
    /**
     * The room's layers and objects. It is filled in when a Tiled or LDtk file is read.
     */
    art?: {
      [k: string]: unknown;
    };
    /**
     * The depths of the rooms that may be drawn from it.
     */
    depth?: number | [number, number];
    /**
     * A text, Tiled or LDtk file, a folder of them or a pattern such as `rooms/*.tmx`, relative to the recipe.
     */
    file?: string;
    /**
     * What each other character of the map stands for.
     */
    legend?: {
      /**
       * What a character of a prefab's map stands for.
       */
      [k: string]:
        | string
        | {
            /**
             * Whether the entity, or with no entity the terrain, cannot be walked through.
             */
            blocks?: boolean;
            /**
             * How likely this is to be there. Otherwise the tile is bare floor.
             */
            chance?: number;
            /**
             * What may be there, of which one is chosen by weight.
             */
            choose?: {
              /**
               * Whether the entity, or with no entity the terrain, cannot be walked through.
               */
              blocks?: boolean;
              /**
               * The kind of entity that stands there.
               */
              entity?: string;
              /**
               * The way that the entity looks in the map. It turns with the room.
               */
              facing?: "north" | "east" | "south" | "west";
              /**
               * Values of your own, passed through to the entity.
               */
              properties?: {
                [k: string]: unknown;
              };
              /**
               * The terrain that lies there.
               */
              terrain?: string;
              /**
               * Floor or wall. Left out, it is floor.
               */
              tile?: "floor" | "wall" | "door" | "mark" | "outside";
              /**
               * How likely it is beside the others.
               */
              weight?: number;
            }[];
            /**
             * The kind of entity that stands there.
             */
            entity?: string;
            /**
             * The way that the entity looks in the map. It turns with the room.
             */
            facing?: "north" | "east" | "south" | "west";
            /**
             * The kinds of door that may go here. Left out, any may, and an inner door is closed.
             */
            kinds?: ("open" | "closed" | "locked" | "secret")[];
            /**
             * Values of your own, passed through to the entity.
             */
            properties?: {
              [k: string]: unknown;
            };
            /**
             * The columns and rows that the entity covers, from this tile at its top left.
             */
            size?: [number, number];
            /**
             * A door mark with a socket is joined only to marks with the same one.
             */
            socket?: string;
            /**
             * The terrain that lies there.
             */
            terrain?: string;
            /**
             * What the tile is. Left out, it is floor, or a door if it has a `socket` or `kinds`.
             */
            tile?: "floor" | "wall" | "door" | "mark" | "outside";
            /**
             * Whether `chance` and `choose` are rolled once for all of a room's tiles with this character.
             */
            together?: boolean;
          };
    };
    /**
     * The levels that may have it. Left out, all may.
     */
    levels?: number | [number, number];
    /**
     * The room, a row a line: `#` is wall, `.` floor, `D` a place where a door may go, and a space is outside.
     */
    map?: string;
    /**
     * The most rooms on one floor that are drawn from it, special rooms included. Left out, there is no limit.
     */
    max?: number;
    /**
     * Whether the room may be mirrored.
     */
    mirror?: boolean;
    /**
     * The name that `prefabs` lists use. Left out, it is the file's name without its extension.
     */
    name?: string;
    /**
     * Whether it has floor that cannot be walked to, on purpose.
     */
    pockets?: boolean;
    /**
     * What is floor, wall and door in a Tiled or LDtk `file`.
     */
    read?: {
      /**
       * Whether the art is kept. If not, only the room's shape and entities are read.
       */
      art?: boolean;
      /**
       * What cannot be walked through, though it is no wall.
       */
      blocks?:
        | number
        | string
        | {
            /**
             * Its class, or in LDtk its identifier or a tag.
             */
            class?: string;
            /**
             * Whether a tile has collision shapes in its tileset.
             */
            collision?: boolean;
            /**
             * The name or class of its layer, or of a group around that.
             */
            layer?: string;
            /**
             * The name of an object.
             */
            name?: string;
            /**
             * A property that is set and not false, or one with a value, as in `kind=stone`.
             */
            property?: string;
            /**
             * Tile ids, as the editor shows them.
             */
            tiles?: number | string | (number | string)[];
            /**
             * The name of a tile's tileset.
             */
            tileset?: string;
            /**
             * IntGrid values, where 0 is an empty cell.
             */
            values?: number | string | (number | string)[];
          }
        | (
            | number
            | string
            | {
                /**
                 * Its class, or in LDtk its identifier or a tag.
                 */
                class?: string;
                /**
                 * Whether a tile has collision shapes in its tileset.
                 */
                collision?: boolean;
                /**
                 * The name or class of its layer, or of a group around that.
                 */
                layer?: string;
                /**
                 * The name of an object.
                 */
                name?: string;
                /**
                 * A property that is set and not false, or one with a value, as in `kind=stone`.
                 */
                property?: string;
                /**
                 * Tile ids, as the editor shows them.
                 */
                tiles?: number | string | (number | string)[];
                /**
                 * The name of a tile's tileset.
                 */
                tileset?: string;
                /**
                 * IntGrid values, where 0 is an empty cell.
                 */
                values?: number | string | (number | string)[];
              }
          )[];
      /**
       * What is a door mark or an inner door. Left out, it is whatever is named `door` or `doors`.
       */
      door?:
        | number
        | string
        | {
            /**
             * Its class, or in LDtk its identifier or a tag.
             */
            class?: string;
            /**
             * Whether a tile has collision shapes in its tileset.
             */
            collision?: boolean;
            /**
             * The name or class of its layer, or of a group around that.
             */
            layer?: string;
            /**
             * The name of an object.
             */
            name?: string;
            /**
             * A property that is set and not false, or one with a value, as in `kind=stone`.
             */
            property?: string;
            /**
             * Tile ids, as the editor shows them.
             */
            tiles?: number | string | (number | string)[];
            /**
             * The name of a tile's tileset.
             */
            tileset?: string;
            /**
             * IntGrid values, where 0 is an empty cell.
             */
            values?: number | string | (number | string)[];
          }
        | (
            | number
            | string
            | {
                /**
                 * Its class, or in LDtk its identifier or a tag.
                 */
                class?: string;
                /**
                 * Whether a tile has collision shapes in its tileset.
                 */
                collision?: boolean;
                /**
                 * The name or class of its layer, or of a group around that.
                 */
                layer?: string;
                /**
                 * The name of an object.
                 */
                name?: string;
                /**
                 * A property that is set and not false, or one with a value, as in `kind=stone`.
                 */
                property?: string;
                /**
                 * Tile ids, as the editor shows them.
                 */
                tiles?: number | string | (number | string)[];
                /**
                 * The name of a tile's tileset.
                 */
                tileset?: string;
                /**
                 * IntGrid values, where 0 is an empty cell.
                 */
                values?: number | string | (number | string)[];
              }
          )[];
      /**
       * What is read as each kind of entity.
       */
      entity?: {
        [k: string]:
          | number
          | string
          | {
              /**
               * Its class, or in LDtk its identifier or a tag.
               */
              class?: string;
              /**
               * Whether a tile has collision shapes in its tileset.
               */
              collision?: boolean;
              /**
               * The name or class of its layer, or of a group around that.
               */
              layer?: string;
              /**
               * The name of an object.
               */
              name?: string;
              /**
               * A property that is set and not false, or one with a value, as in `kind=stone`.
               */
              property?: string;
              /**
               * Tile ids, as the editor shows them.
               */
              tiles?: number | string | (number | string)[];
              /**
               * The name of a tile's tileset.
               */
              tileset?: string;
              /**
               * IntGrid values, where 0 is an empty cell.
               */
              values?: number | string | (number | string)[];
            }
          | (
              | number
              | string
              | {
                  /**
                   * Its class, or in LDtk its identifier or a tag.
                   */
                  class?: string;
                  /**
                   * Whether a tile has collision shapes in its tileset.
                   */
                  collision?: boolean;
                  /**
                   * The name or class of its layer, or of a group around that.
                   */
                  layer?: string;
                  /**
                   * The name of an object.
                   */
                  name?: string;
                  /**
                   * A property that is set and not false, or one with a value, as in `kind=stone`.
                   */
                  property?: string;
                  /**
                   * Tile ids, as the editor shows them.
                   */
                  tiles?: number | string | (number | string)[];
                  /**
                   * The name of a tile's tileset.
                   */
                  tileset?: string;
                  /**
                   * IntGrid values, where 0 is an empty cell.
                   */
                  values?: number | string | (number | string)[];
                }
            )[];
      };
      /**
       * What is floor. Left out, it is whatever is named `floor` or `ground`.
       */
      floor?:
        | number
        | string
        | {
            /**
             * Its class, or in LDtk its identifier or a tag.
             */
            class?: string;
            /**
             * Whether a tile has collision shapes in its tileset.
             */
            collision?: boolean;
            /**
             * The name or class of its layer, or of a group around that.
             */
            layer?: string;
            /**
             * The name of an object.
             */
            name?: string;
            /**
             * A property that is set and not false, or one with a value, as in `kind=stone`.
             */
            property?: string;
            /**
             * Tile ids, as the editor shows them.
             */
            tiles?: number | string | (number | string)[];
            /**
             * The name of a tile's tileset.
             */
            tileset?: string;
            /**
             * IntGrid values, where 0 is an empty cell.
             */
            values?: number | string | (number | string)[];
          }
        | (
            | number
            | string
            | {
                /**
                 * Its class, or in LDtk its identifier or a tag.
                 */
                class?: string;
                /**
                 * Whether a tile has collision shapes in its tileset.
                 */
                collision?: boolean;
                /**
                 * The name or class of its layer, or of a group around that.
                 */
                layer?: string;
                /**
                 * The name of an object.
                 */
                name?: string;
                /**
                 * A property that is set and not false, or one with a value, as in `kind=stone`.
                 */
                property?: string;
                /**
                 * Tile ids, as the editor shows them.
                 */
                tiles?: number | string | (number | string)[];
                /**
                 * The name of a tile's tileset.
                 */
                tileset?: string;
                /**
                 * IntGrid values, where 0 is an empty cell.
                 */
                values?: number | string | (number | string)[];
              }
          )[];
      /**
       * What is only art.
       */
      ignore?:
        | number
        | string
        | {
            /**
             * Its class, or in LDtk its identifier or a tag.
             */
            class?: string;
            /**
             * Whether a tile has collision shapes in its tileset.
             */
            collision?: boolean;
            /**
             * The name or class of its layer, or of a group around that.
             */
            layer?: string;
            /**
             * The name of an object.
             */
            name?: string;
            /**
             * A property that is set and not false, or one with a value, as in `kind=stone`.
             */
            property?: string;
            /**
             * Tile ids, as the editor shows them.
             */
            tiles?: number | string | (number | string)[];
            /**
             * The name of a tile's tileset.
             */
            tileset?: string;
            /**
             * IntGrid values, where 0 is an empty cell.
             */
            values?: number | string | (number | string)[];
          }
        | (
            | number
            | string
            | {
                /**
                 * Its class, or in LDtk its identifier or a tag.
                 */
                class?: string;
                /**
                 * Whether a tile has collision shapes in its tileset.
                 */
                collision?: boolean;
                /**
                 * The name or class of its layer, or of a group around that.
                 */
                layer?: string;
                /**
                 * The name of an object.
                 */
                name?: string;
                /**
                 * A property that is set and not false, or one with a value, as in `kind=stone`.
                 */
                property?: string;
                /**
                 * Tile ids, as the editor shows them.
                 */
                tiles?: number | string | (number | string)[];
                /**
                 * The name of a tile's tileset.
                 */
                tileset?: string;
                /**
                 * IntGrid values, where 0 is an empty cell.
                 */
                values?: number | string | (number | string)[];
              }
          )[];
      /**
       * What is read as a door of each kind, such as `secret`.
       */
      kinds?: {
        [k: string]:
          | number
          | string
          | {
              /**
               * Its class, or in LDtk its identifier or a tag.
               */
              class?: string;
              /**
               * Whether a tile has collision shapes in its tileset.
               */
              collision?: boolean;
              /**
               * The name or class of its layer, or of a group around that.
               */
              layer?: string;
              /**
               * The name of an object.
               */
              name?: string;
              /**
               * A property that is set and not false, or one with a value, as in `kind=stone`.
               */
              property?: string;
              /**
               * Tile ids, as the editor shows them.
               */
              tiles?: number | string | (number | string)[];
              /**
               * The name of a tile's tileset.
               */
              tileset?: string;
              /**
               * IntGrid values, where 0 is an empty cell.
               */
              values?: number | string | (number | string)[];
            }
          | (
              | number
              | string
              | {
                  /**
                   * Its class, or in LDtk its identifier or a tag.
                   */
                  class?: string;
                  /**
                   * Whether a tile has collision shapes in its tileset.
                   */
                  collision?: boolean;
                  /**
                   * The name or class of its layer, or of a group around that.
                   */
                  layer?: string;
                  /**
                   * The name of an object.
                   */
                  name?: string;
                  /**
                   * A property that is set and not false, or one with a value, as in `kind=stone`.
                   */
                  property?: string;
                  /**
                   * Tile ids, as the editor shows them.
                   */
                  tiles?: number | string | (number | string)[];
                  /**
                   * The name of a tile's tileset.
                   */
                  tileset?: string;
                  /**
                   * IntGrid values, where 0 is an empty cell.
                   */
                  values?: number | string | (number | string)[];
                }
            )[];
      };
      /**
       * The levels of an LDtk project that are rooms, by name or pattern. Left out, all are.
       */
      levels?: string | string[];
      /**
       * What is drawn around the room, and is no part of it.
       */
      outside?:
        | number
        | string
        | {
            /**
             * Its class, or in LDtk its identifier or a tag.
             */
            class?: string;
            /**
             * Whether a tile has collision shapes in its tileset.
             */
            collision?: boolean;
            /**
             * The name or class of its layer, or of a group around that.
             */
            layer?: string;
            /**
             * The name of an object.
             */
            name?: string;
            /**
             * A property that is set and not false, or one with a value, as in `kind=stone`.
             */
            property?: string;
            /**
             * Tile ids, as the editor shows them.
             */
            tiles?: number | string | (number | string)[];
            /**
             * The name of a tile's tileset.
             */
            tileset?: string;
            /**
             * IntGrid values, where 0 is an empty cell.
             */
            values?: number | string | (number | string)[];
          }
        | (
            | number
            | string
            | {
                /**
                 * Its class, or in LDtk its identifier or a tag.
                 */
                class?: string;
                /**
                 * Whether a tile has collision shapes in its tileset.
                 */
                collision?: boolean;
                /**
                 * The name or class of its layer, or of a group around that.
                 */
                layer?: string;
                /**
                 * The name of an object.
                 */
                name?: string;
                /**
                 * A property that is set and not false, or one with a value, as in `kind=stone`.
                 */
                property?: string;
                /**
                 * Tile ids, as the editor shows them.
                 */
                tiles?: number | string | (number | string)[];
                /**
                 * The name of a tile's tileset.
                 */
                tileset?: string;
                /**
                 * IntGrid values, where 0 is an empty cell.
                 */
                values?: number | string | (number | string)[];
              }
          )[];
      /**
       * What is read as each kind of terrain.
       */
      terrain?: {
        [k: string]:
          | number
          | string
          | {
              /**
               * Its class, or in LDtk its identifier or a tag.
               */
              class?: string;
              /**
               * Whether a tile has collision shapes in its tileset.
               */
              collision?: boolean;
              /**
               * The name or class of its layer, or of a group around that.
               */
              layer?: string;
              /**
               * The name of an object.
               */
              name?: string;
              /**
               * A property that is set and not false, or one with a value, as in `kind=stone`.
               */
              property?: string;
              /**
               * Tile ids, as the editor shows them.
               */
              tiles?: number | string | (number | string)[];
              /**
               * The name of a tile's tileset.
               */
              tileset?: string;
              /**
               * IntGrid values, where 0 is an empty cell.
               */
              values?: number | string | (number | string)[];
            }
          | (
              | number
              | string
              | {
                  /**
                   * Its class, or in LDtk its identifier or a tag.
                   */
                  class?: string;
                  /**
                   * Whether a tile has collision shapes in its tileset.
                   */
                  collision?: boolean;
                  /**
                   * The name or class of its layer, or of a group around that.
                   */
                  layer?: string;
                  /**
                   * The name of an object.
                   */
                  name?: string;
                  /**
                   * A property that is set and not false, or one with a value, as in `kind=stone`.
                   */
                  property?: string;
                  /**
                   * Tile ids, as the editor shows them.
                   */
                  tiles?: number | string | (number | string)[];
                  /**
                   * The name of a tile's tileset.
                   */
                  tileset?: string;
                  /**
                   * IntGrid values, where 0 is an empty cell.
                   */
                  values?: number | string | (number | string)[];
                }
            )[];
      };
      /**
       * What is wall. Left out, it is whatever is named `wall` or `walls`.
       */
      wall?:
        | number
        | string
        | {
            /**
             * Its class, or in LDtk its identifier or a tag.
             */
            class?: string;
            /**
             * Whether a tile has collision shapes in its tileset.
             */
            collision?: boolean;
            /**
             * The name or class of its layer, or of a group around that.
             */
            layer?: string;
            /**
             * The name of an object.
             */
            name?: string;
            /**
             * A property that is set and not false, or one with a value, as in `kind=stone`.
             */
            property?: string;
            /**
             * Tile ids, as the editor shows them.
             */
            tiles?: number | string | (number | string)[];
            /**
             * The name of a tile's tileset.
             */
            tileset?: string;
            /**
             * IntGrid values, where 0 is an empty cell.
             */
            values?: number | string | (number | string)[];
          }
        | (
            | number
            | string
            | {
                /**
                 * Its class, or in LDtk its identifier or a tag.
                 */
                class?: string;
                /**
                 * Whether a tile has collision shapes in its tileset.
                 */
                collision?: boolean;
                /**
                 * The name or class of its layer, or of a group around that.
                 */
                layer?: string;
                /**
                 * The name of an object.
                 */
                name?: string;
                /**
                 * A property that is set and not false, or one with a value, as in `kind=stone`.
                 */
                property?: string;
                /**
                 * Tile ids, as the editor shows them.
                 */
                tiles?: number | string | (number | string)[];
                /**
                 * The name of a tile's tileset.
                 */
                tileset?: string;
                /**
                 * IntGrid values, where 0 is an empty cell.
                 */
                values?: number | string | (number | string)[];
              }
          )[];
    };
    /**
     * Whether the room may be turned by quarters.
     */
    rotate?: boolean;
    /**
     * Names that it shares with other prefabs. A `prefabs` list may name a tag, for all that have it.
     */
    tags?: string[];
    /**
     * How likely this prefab is beside the others of a list.
     */
    weight?: number;
  }[];
  /**
   * Parts of the map that each have their own layout, rooms, corridors and theme.
   */
  region?: {
    /**
     * The passages between its rooms.
     */
    corridors?: {
      /**
       * How many of its corridors branch off and lead nowhere, on top of the level's.
       */
      dead_ends?: number | [number, number];
      /**
       * The share of its passages that join three rooms or more.
       */
      junctions?: number;
      /**
       * Passages beyond the spanning tree of its rooms, as a share of it.
       */
      loops?: number;
      /**
       * The fewest rooms around a loop.
       */
      min_loop?: number;
      /**
       * The width of its corridors and doors, from 1 to 5 tiles. A passage between two regions has the lesser.
       */
      width?: number;
    };
    /**
     * Its doors that are neither locked nor secret.
     */
    doors?: {
      /**
       * The chance that a door is closed and not an open archway. Left out, it is 0 in caves and 0.6 elsewhere.
       */
      closed?: number;
      /**
       * The styles that closed doors are drawn from. A style is any name, and changes the picture and nothing else.
       */
      styles?: string[];
    };
    /**
     * How its rooms are arranged: any layout but graph and flow.
     */
    layout?:
      | {
          kind: "bsp";
          /**
           * The shortest side of a part, and the side above which a part is cut. Left out, it is `[10, 24]`, or whatever the rooms need.
           */
          leaf_size?: number | [number, number];
          /**
           * The fewest tiles between a room and the edge of its part. Left out, it is 2, more for wide corridors, and less on a crowded map.
           */
          padding?: number;
        }
      | {
          /**
           * The rooms at level 0, where no `rooms.count` is given. Half of the floors have one more.
           */
          base_rooms?: number;
          /**
           * The width and height of one cell's floor, in tiles.
           */
          cell_size?: [number, number];
          /**
           * Columns and rows. Left out, the grid grows to fit.
           */
          cells?: [number, number];
          kind: "grid";
          /**
           * The share of 2x1, 1x2, 2x2 and L rooms.
           */
          large_rooms?: number;
          /**
           * The most rooms that the level may bring a floor to.
           */
          max_rooms?: number;
          /**
           * The rooms that each level adds to that. The sum is rounded down.
           */
          rooms_per_level?: number;
          /**
           * The chance to pass over a free neighbour. More makes longer, thinner floors.
           */
          skip_chance?: number;
        }
      | {
          /**
           * The fewest wall tiles between two rooms' boxes.
           */
          gap?: number;
          kind: "scatter";
        }
      | {
          /**
           * About how many tiles lie between the middles of neighbouring chambers.
           */
          chamber_size?: number;
          /**
           * The share of tiles that start as rock. More makes narrower, more ragged chambers.
           */
          fill?: number;
          kind: "caves";
          /**
           * Rounds of the automaton. More makes rounder walls.
           */
          smoothing?: number;
        }
      | {
          /**
           * The longest side of a cavern in tiles. Left out, it is 28, or more for wide corridors and thick walls.
           */
          cavern_size?: number;
          /**
           * The theme of the caverns. Left out, it is `cave`, whatever the recipe's `theme` is.
           */
          cavern_theme?: string;
          /**
           * The share of the floor that is natural cavern, as far as caverns fit.
           */
          caverns?: number;
          /**
           * The chance that a room stands off at the end of a hallway, where there is space for one.
           */
          hallways?: number;
          kind: "accretion";
        }
      | {
          /**
           * The share of the maze's dead ends that stays, by length. At 1 the maze fills the map, and at 0 every corridor leads to a door.
           */
          dead_ends?: number;
          kind: "maze";
          /**
           * How readily a corridor turns. At 0 it runs straight until something is in its way, and at 1 it picks a new way at every step.
           */
          windiness?: number;
        }
      | {
          /**
           * Graphs of which each level has one, together with the links, nodes and doors above.
           */
          alternative?: {
            /**
             * Settings for single links.
             */
            door?: {
              /**
               * The two rooms. They need not be in `links` as well.
               */
              between: [string, string];
              /**
               * The name of a locked door's key.
               */
              key?: string;
              /**
               * The room that holds a locked door's key.
               */
              key_in?: string;
              /**
               * What kind of door it is.
               */
              kind?: "open" | "closed" | "locked" | "secret";
              /**
               * Any name, such as `portcullis`. It changes the picture and nothing else.
               */
              style?: string;
              /**
               * A terrain with `crossed_with` that bars the way.
               */
              terrain?: string;
              /**
               * Whether the link is stairs or a teleporter in each room, with no corridor, so that it may cross others.
               */
              warp?: boolean;
              /**
               * Which way it can be passed. A one-way door or a shortcut leads from the first room to the second.
               */
              way?: "both" | "one_way" | "shortcut";
            }[];
            /**
             * A Graphviz DOT file, relative to the recipe, whose links, nodes and doors come before those here.
             */
            file?: string;
            /**
             * The levels that may have it. Left out, all may.
             */
            levels?: number | [number, number];
            /**
             * The pairs of rooms that a passage joins.
             */
            links?: [string, string][];
            /**
             * Settings for single rooms.
             */
            node?: {
              /**
               * The share of levels that have this room. The others lack its links too, and the rooms that only those lead to.
               */
              chance?: number;
              /**
               * Whether the exit is here.
               */
              exit?: boolean;
              /**
               * The keys that lie here. The generator places a key that no node holds.
               */
              holds?: string[];
              /**
               * How hard the room should be, from 0 to 100. Left out, it follows from the room's place in the mission.
               */
              intensity?: number;
              /**
               * The room's name in `links`.
               */
              name: string;
              /**
               * The prefabs that this room is drawn from.
               */
              prefabs?: string[];
              /**
               * How many such rooms lie in a row. The first keeps the name, and the others are numbered from 2.
               */
              repeat?: number | [number, number];
              /**
               * The room's role.
               */
              role?: string;
              /**
               * Each side of this room's floor, in place of `rooms.size`.
               */
              size?: number | [number, number];
              /**
               * The room's theme, in place of the recipe's.
               */
              theme?: string;
            }[];
            /**
             * How likely it is beside the others.
             */
            weight?: number;
          }[];
          /**
           * The width and height of one cell's floor, in tiles. With it, rooms fill the cells of a grid, one room to a screen.
           */
          cell_size?: [number, number];
          /**
           * Settings for single links: locks, secret and one-way doors, and warps.
           */
          door?: {
            /**
             * The two rooms. They need not be in `links` as well.
             */
            between: [string, string];
            /**
             * The name of a locked door's key.
             */
            key?: string;
            /**
             * The room that holds a locked door's key.
             */
            key_in?: string;
            /**
             * What kind of door it is.
             */
            kind?: "open" | "closed" | "locked" | "secret";
            /**
             * Any name, such as `portcullis`. It changes the picture and nothing else.
             */
            style?: string;
            /**
             * A terrain with `crossed_with` that bars the way.
             */
            terrain?: string;
            /**
             * Whether the link is stairs or a teleporter in each room, with no corridor, so that it may cross others.
             */
            warp?: boolean;
            /**
             * Which way it can be passed. A one-way door or a shortcut leads from the first room to the second.
             */
            way?: "both" | "one_way" | "shortcut";
          }[];
          /**
           * A Graphviz DOT file, relative to the recipe, whose links, nodes and doors come before those here.
           */
          file?: string;
          kind: "graph";
          /**
           * The pairs of rooms that a passage joins. The first name is the start.
           */
          links?: [string, string][];
          /**
           * Settings for single rooms.
           */
          node?: {
            /**
             * The share of levels that have this room. The others lack its links too, and the rooms that only those lead to.
             */
            chance?: number;
            /**
             * Whether the exit is here.
             */
            exit?: boolean;
            /**
             * The keys that lie here. The generator places a key that no node holds.
             */
            holds?: string[];
            /**
             * How hard the room should be, from 0 to 100. Left out, it follows from the room's place in the mission.
             */
            intensity?: number;
            /**
             * The room's name in `links`.
             */
            name: string;
            /**
             * The prefabs that this room is drawn from.
             */
            prefabs?: string[];
            /**
             * How many such rooms lie in a row. The first keeps the name, and the others are numbered from 2.
             */
            repeat?: number | [number, number];
            /**
             * The room's role.
             */
            role?: string;
            /**
             * Each side of this room's floor, in place of `rooms.size`.
             */
            size?: number | [number, number];
            /**
             * The room's theme, in place of the recipe's.
             */
            theme?: string;
          }[];
        }
      | {
          /**
           * The width and height of one screen's floor, in tiles. Left out, rooms take `rooms.size` and corridors join them.
           */
          cell_size?: [number, number];
          kind: "flow";
          /**
           * Whether the built-in patterns that `weights` does not name are used.
           */
          library?: boolean;
          /**
           * About what share of the rooms are in patterns that are nested in others, off the way to the exit.
           */
          nesting?: number;
          /**
           * Patterns of your own. One with the name of a built-in pattern takes its place.
           */
          pattern?: {
            /**
             * Settings for single links. A key with no `[[key]]` table stands for any of the level's keys.
             */
            door?: {
              /**
               * The two rooms. They need not be in `links` as well.
               */
              between: [string, string];
              /**
               * The name of a locked door's key.
               */
              key?: string;
              /**
               * The room that holds a locked door's key.
               */
              key_in?: string;
              /**
               * What kind of door it is.
               */
              kind?: "open" | "closed" | "locked" | "secret";
              /**
               * Any name, such as `portcullis`. It changes the picture and nothing else.
               */
              style?: string;
              /**
               * A terrain with `crossed_with` that bars the way.
               */
              terrain?: string;
              /**
               * Whether the link is stairs or a teleporter in each room, with no corridor, so that it may cross others.
               */
              warp?: boolean;
              /**
               * Which way it can be passed. A one-way door or a shortcut leads from the first room to the second.
               */
              way?: "both" | "one_way" | "shortcut";
            }[];
            /**
             * The levels that may have it. Left out, all may.
             */
            levels?: number | [number, number];
            /**
             * The pairs of rooms that a passage joins. The first name is the entrance.
             */
            links: [string, string][];
            /**
             * The most times that one level has it.
             */
            max?: number;
            /**
             * Any name. Each of its rooms is named `pattern.node`.
             */
            name: string;
            /**
             * The sort of lock that such a key must stand for, by its name in this pattern.
             */
            needs?: {
              /**
               * A sort of lock that a pattern can ask for.
               */
              [k: string]: "kept" | "spent" | "switch" | "crossing";
            };
            /**
             * Settings for single rooms. The level goes on from the one with `exit`.
             */
            node?: {
              /**
               * The share of levels that have this room. The others lack its links too, and the rooms that only those lead to.
               */
              chance?: number;
              /**
               * Whether the exit is here.
               */
              exit?: boolean;
              /**
               * The keys that lie here. The generator places a key that no node holds.
               */
              holds?: string[];
              /**
               * How hard the room should be, from 0 to 100. Left out, it follows from the room's place in the mission.
               */
              intensity?: number;
              /**
               * The room's name in `links`.
               */
              name: string;
              /**
               * The prefabs that this room is drawn from.
               */
              prefabs?: string[];
              /**
               * How many such rooms lie in a row. The first keeps the name, and the others are numbered from 2.
               */
              repeat?: number | [number, number];
              /**
               * The room's role.
               */
              role?: string;
              /**
               * Each side of this room's floor, in place of `rooms.size`.
               */
              size?: number | [number, number];
              /**
               * The room's theme, in place of the recipe's.
               */
              theme?: string;
            }[];
            /**
             * How likely it is beside the others.
             */
            weight?: number;
          }[];
          /**
           * New weights for built-in patterns, by name. A weight of 0 turns one off.
           */
          weights?: {
            [k: string]: number;
          };
        }
      | {
          kind: "custom";
        };
    /**
     * Any name, such as `grotto`. Special rooms, terrain and spawns choose regions by it.
     */
    name?: string;
    /**
     * How its rooms look.
     */
    rooms?: {
      /**
       * A room's long side over its short side.
       */
      aspect?: number | [number, number];
      /**
       * The number of its rooms, in place of a `share`. Hidden ones do not count.
       */
      count?: number | [number, number];
      /**
       * The share of its ordinary rooms that come from the pool, where one fits.
       */
      prefab_share?: number;
      /**
       * The pool of prefabs that its ordinary rooms are drawn from. An empty list turns the recipe's pool off here.
       */
      prefabs?: string[];
      /**
       * How deeply Perlin noise eats into the edges of rooms, from 0 to 1.
       */
      roughness?: number;
      /**
       * How likely each outline is.
       */
      shapes?: {
        /**
         * The box less all four corners.
         */
        cross?: number;
        /**
         * The box less one corner.
         */
        l?: number;
        /**
         * A random polygon.
         */
        polygon?: number;
        /**
         * The whole box.
         */
        rectangle?: number;
        /**
         * An ellipse.
         */
        round?: number;
      };
      /**
       * Each side of a room's floor in tiles, walls left out.
       */
      size?: number | [number, number];
    };
    /**
     * Its share of the rooms. Regions that leave it out divide the rest evenly.
     */
    share?: number;
    /**
     * The look of its rooms and corridors, such as `keep`, `cave` or `crypt`.
     */
    theme?: string;
  }[];
  /**
   * The order in which a player comes to the regions.
   */
  region_order?: "listed" | "any";
  /**
   * How many rooms there are, and how they look.
   */
  rooms?: {
    /**
     * A room's long side over its short side, in bsp, scatter, accretion, graph and flow.
     */
    aspect?: number | [number, number];
    /**
     * The number of rooms, start and special rooms included, hidden ones not. Left out, bsp, caves and accretion have as many as the map gives, grid follows the level, scatter has 12, and flow 24.
     */
    count?: number | [number, number];
    /**
     * Whether every room is a prefab. Special rooms with no prefabs of their own then draw from the pool too.
     */
    only_prefabs?: boolean;
    /**
     * The share of ordinary rooms that come from the pool, where one fits.
     */
    prefab_share?: number;
    /**
     * The pool of prefabs that ordinary rooms are drawn from.
     */
    prefabs?: string[];
    /**
     * How deeply Perlin noise eats into the edges of rooms, from 0 to 1.
     */
    roughness?: number;
    /**
     * How likely each outline is.
     */
    shapes?: {
      /**
       * The box less all four corners.
       */
      cross?: number;
      /**
       * The box less one corner.
       */
      l?: number;
      /**
       * A random polygon.
       */
      polygon?: number;
      /**
       * The whole box.
       */
      rectangle?: number;
      /**
       * An ellipse.
       */
      round?: number;
    };
    /**
     * Each side of a room's floor in tiles, walls left out, in bsp, scatter, accretion, graph and flow. Prefabs keep their own size.
     */
    size?: number | [number, number];
  };
  /**
   * Chests, traps, monsters and whatever else stands on a tile.
   */
  spawn?: {
    /**
     * Whether they cannot be walked through.
     */
    blocks?: boolean;
    /**
     * The cost to spend on them in each room that may have them.
     */
    budget?: {
      /**
       * What every room has.
       */
      base?: number;
      /**
       * The most for any room.
       */
      max?: number;
      /**
       * More for each tile of the room's floor.
       */
      per_area?: number;
      /**
       * More for each step of the room's depth.
       */
      per_depth?: number;
      /**
       * More for each point of the room's intensity, which runs from 0 to 100.
       */
      per_intensity?: number;
      /**
       * More for each level: the recipe's `level` times this.
       */
      per_level?: number;
    };
    /**
     * What each takes from the budget, unless its row says. Left out, it is 1.
     */
    cost?: number;
    /**
     * How many there are in the whole dungeon.
     */
    count?: number | [number, number];
    /**
     * Whether only dead ends may have them, or only other rooms. Left out, both may.
     */
    dead_end?: boolean;
    /**
     * The depths of the rooms that may have them.
     */
    depth?: number | [number, number];
    /**
     * Only rooms that hold one of these may have them: a kind of entity, the name of a key, or `key` for any key.
     */
    holds?: string[];
    /**
     * The intensities of the rooms that may have them, from 0 to 100. A `count` that those rooms cannot hold goes on into the nearest.
     */
    intensity?: number | [number, number];
    /**
     * Any name, such as `chest` or `goblin`. With a `table`, it names the group.
     */
    kind?: string;
    /**
     * The levels that have them. Left out, all do.
     */
    levels?: number | [number, number];
    /**
     * The roles of the rooms that may not have them.
     */
    not_roles?: string[];
    /**
     * How many of one kind stand together, unless their row says. Left out, each stands alone.
     */
    pack?: number | [number, number];
    /**
     * How many there are for each floor tile of a room that may have them.
     */
    per_area?: number;
    /**
     * How many there are in each room that may have them.
     */
    per_room?: number | [number, number];
    /**
     * Where they stand.
     */
    place?: "anywhere" | "wall" | "corner" | "centre" | "corridor" | "corridor_end";
    /**
     * Values of your own, passed through to each entity.
     */
    properties?: {
      [k: string]: unknown;
    };
    /**
     * The regions that may have them. Left out, all may.
     */
    regions?: string[];
    /**
     * The roles of the rooms that may have them. Left out, any room but the start may.
     */
    roles?: string[];
    /**
     * The fewest steps from the start, around walls.
     */
    safe_start?: number;
    /**
     * The fewest steps between two of them that are not in one pack, ignoring walls.
     */
    spacing?: number;
    /**
     * Kinds to draw from by weight.
     */
    table?: {
      /**
       * What each takes from the budget. Left out, it is the spawn's.
       */
      cost?: number;
      /**
       * The depths of the rooms that may have it.
       */
      depth?: number | [number, number];
      /**
       * The intensities of the rooms that may have it, from 0 to 100.
       */
      intensity?: number | [number, number];
      /**
       * The entity's kind.
       */
      kind?: string;
      /**
       * The levels that have it. Left out, all do.
       */
      levels?: number | [number, number];
      /**
       * How many stand together. Left out, it is the spawn's.
       */
      pack?: number | [number, number];
      /**
       * Values of your own, laid over the spawn's.
       */
      properties?: {
        [k: string]: unknown;
      };
      /**
       * How likely it is beside the other rows.
       */
      weight?: number;
    }[];
    /**
     * The most steps from what their room `holds`, ignoring walls. Left out, they stand anywhere in it.
     */
    within?: number;
  }[];
  /**
   * Rooms with a role.
   */
  special?: {
    /**
     * In a graph, each is a new room beside one that has one of these roles, and takes over none of the graph's own.
     */
    beside?: string[];
    /**
     * How many rooms have this role.
     */
    count?: number | [number, number];
    /**
     * The levels that have these rooms. Left out, all do.
     */
    levels?: number | [number, number];
    /**
     * The `[[key]]` that opens each such room's door.
     */
    lock?: string;
    /**
     * With `place = "farthest"`, the fewest links between the start and the room that holds the exit.
     */
    min_depth?: number;
    /**
     * With `place = "hidden"` in a grid, how many rooms each touches. Left out, it is as many as can be.
     */
    neighbours?: number | [number, number];
    /**
     * Where they lie.
     */
    place?: "dead_end" | "farthest" | "main_path" | "anywhere" | "hidden";
    /**
     * The prefabs that they are drawn from. With none, they look like other rooms.
     */
    prefabs?: string[];
    /**
     * The regions that may have these rooms. Left out, all may.
     */
    regions?: string[];
    /**
     * Any name but `normal`, such as `boss` or `shop`. A table for `start` only gives the start room its `prefabs` and `theme`.
     */
    role: string;
    /**
     * Each side of such a room's floor in tiles, in place of `rooms.size`. In caves and in a grid, only its low end holds.
     */
    size?: number | [number, number];
    /**
     * The style of the doors that lead to each such room.
     */
    style?: string;
    /**
     * The theme of these rooms, in place of the recipe's.
     */
    theme?: string;
  }[];
  /**
   * The tile where the player starts, so that stairs can line up with the exit of the floor above.
   */
  start?: [number, number];
  /**
   * Water, lava, grass, carpets and whatever else lies on the floor.
   */
  terrain?: {
    /**
     * Whether it lies even in rooms whose purpose keeps it out. Left out, it does not.
     */
    any_purpose?: boolean;
    /**
     * The names of other terrain that it keeps away from, and that keeps away from it.
     */
    away_from?: string[];
    /**
     * Whether it cannot be walked through.
     */
    blocks?: boolean;
    /**
     * The name of the terrain that bridges a lake or a river. Left out, it is `bridge`.
     */
    bridge?: string;
    /**
     * The fewest steps that a bridge must save, where no way needs it. Left out, it is 20.
     */
    bridge_saves?: number;
    /**
     * Whether it lies in corridors too. Only noise that does not block can.
     */
    corridors?: boolean;
    /**
     * How many lakes or rivers there are, as far as there is space. Left out, there is one river, or lakes up to the coverage.
     */
    count?: number | [number, number];
    /**
     * The share of the floor that it covers, among the rooms that may have it.
     */
    coverage?: number;
    /**
     * The kept `[[key]]` with which a player can cross it although it blocks.
     */
    crossed_with?: string;
    /**
     * How many ways it bars, as a lock would, with `crossed_with`. Left out, it bars one if it can, or none if a graph's door names it.
     */
    crossings?: number | [number, number];
    /**
     * The fewest tiles between it and that terrain, diagonally too. Left out, it is 2.
     */
    gap?: number;
    /**
     * The levels that have it. Left out, all do.
     */
    levels?: number | [number, number];
    /**
     * Any name, such as `water` or `lava`.
     */
    name?: string;
    /**
     * Any name. Of the lakes' and rivers' tables that share it, each level has one, drawn by chance.
     */
    one_of?: string;
    /**
     * How it is laid.
     */
    pattern?: "noise" | "carpet" | "lake" | "river";
    /**
     * The regions that may have it. Left out, all may.
     */
    regions?: string[];
    /**
     * The roles of the rooms that may have it. Left out, all may.
     */
    roles?: string[];
    /**
     * About how many tiles lie between patches of noise, or between the bays of a lake or the bends of a river.
     */
    scale?: number;
    /**
     * The name of the terrain that rims a lake or a river, and does not block. Left out, there is none.
     */
    shallows?: string;
    /**
     * How many tiles wide that rim is. Left out, it is from 1 to 2.
     */
    shallows_width?: number | [number, number];
    /**
     * About how many tiles a lake has. Left out, it is from 120 to 300.
     */
    size?: number | [number, number];
    /**
     * Its character in text and in a saved dungeon.
     */
    symbol?: string;
    /**
     * How many tiles wide a river is, at its narrowest and its widest. Left out, it is from 2 to 4.
     */
    width?: number | [number, number];
  }[];
  /**
   * The rooms' look, which chooses their tiles, ink and purposes: `keep`, `cave`, `crypt` or a name of your own.
   */
  theme?: string;
  /**
   * How thick and how tall walls are.
   */
  walls?: {
    /**
     * The fewest wall tiles between two spaces of which one lies above the other. Left out, it is the thickness, or what the rooms' art needs.
     */
    height?: number;
    /**
     * The fewest wall tiles between two spaces that lie side by side. Left out, it is 1, or what the rooms' art needs.
     */
    thickness?: number;
  };
  /**
   * The map's width in tiles, border included. Left out, it is 80 in bsp, caves and an accretion with no `rooms.count`, and fits the rooms in other layouts.
   */
  width?: number | [number, number];
}
