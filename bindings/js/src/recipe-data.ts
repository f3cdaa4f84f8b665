// Generated from the core's schema by `npm run types`.

/**
 * Everything that decides a level, apart from the seed.
 */
export interface RecipeData {
  /**
   * The passages between rooms.
   */
  corridors?: {
    /**
     * Passages beyond the spanning tree, as a share of it: `round(loops * (rooms - 1))`, fewer only where no more fit. The graph layout has its own links instead.
     */
    loops?: number;
    /**
     * The width of every corridor and door, from 1 to 5 tiles.
     */
    width?: number;
  };
  /**
   * The doors that are neither locked nor secret.
   */
  doors?: {
    /**
     * The chance that a door is closed and not an open archway. Left out, it is 0 in caves and 0.6 elsewhere.
     */
    closed?: number;
  };
  /**
   * Whether `width` and `height` grow to hold a `start` that lies beyond them, as the exit of a larger floor may.
   */
  grow?: boolean;
  /**
   * The map's height in tiles, border included. Left out, it is 40 in bsp and caves, and fits the rooms in other layouts.
   */
  height?: number | [number, number];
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
         * Links that are locked, secret, open or closed.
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
          kind: "open" | "closed" | "locked" | "secret";
        }[];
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
           * Whether the exit is here.
           */
          exit?: boolean;
          /**
           * The room's name in `links`.
           */
          name: string;
          /**
           * The prefabs that this room is drawn from.
           */
          prefabs?: string[];
          /**
           * The room's role.
           */
          role?: string;
          /**
           * Each side of this room's floor, in place of `rooms.size`.
           */
          size?: number | [number, number];
        }[];
      }
    | {
        kind: "custom";
      };
  /**
   * How deep this floor is. It is mixed into the seed, scales the grid's room count, and selects whatever has `levels`.
   */
  level?: number;
  /**
   * Locked doors and their keys.
   */
  locks?: {
    /**
     * The number of locked doors. Each has its own key.
     */
    count?: number | [number, number];
    /**
     * Names for the keys, in the order that they are found. Colours follow when these run out.
     */
    keys?: string[];
  };
  /**
   * Hand-made rooms.
   */
  prefab?: {
    /**
     * A text or Tiled file that holds the room, relative to the recipe.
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
             * The kind of entity that stands there.
             */
            entity?: string;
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
          };
    };
    /**
     * The room, a row a line: `#` is wall, `.` floor, `D` a place where a door may go, and a space is outside.
     */
    map?: string;
    /**
     * Whether the room may be mirrored.
     */
    mirror?: boolean;
    /**
     * The name that `prefabs` lists use. Left out, it is the file's name without its extension.
     */
    name?: string;
    /**
     * Whether the room may be turned by quarters.
     */
    rotate?: boolean;
    /**
     * How likely this prefab is beside the others of a list.
     */
    weight?: number;
  }[];
  /**
   * How many rooms there are, and how they look.
   */
  rooms?: {
    /**
     * A room's long side over its short side, in bsp, scatter and graph.
     */
    aspect?: number | [number, number];
    /**
     * The number of rooms, start and special rooms included, hidden ones not. Left out, bsp and caves have as many as the map gives, grid follows the level, and scatter has 12.
     */
    count?: number | [number, number];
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
     * Each side of a room's floor in tiles, walls left out, in bsp, scatter and graph. Prefabs keep their own size.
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
     * How many there are in the whole dungeon.
     */
    count?: number | [number, number];
    /**
     * The depths of the rooms that may have them.
     */
    depth?: number | [number, number];
    /**
     * Any name, such as `chest` or `goblin`. With a `table`, it names the group.
     */
    kind?: string;
    /**
     * The levels that have them. Left out, all do.
     */
    levels?: number | [number, number];
    /**
     * How many there are in each room that may have them.
     */
    per_room?: number | [number, number];
    /**
     * Where they stand.
     */
    place?: "anywhere" | "wall" | "corner" | "centre" | "corridor";
    /**
     * Values of your own, passed through to each entity.
     */
    properties?: {
      [k: string]: unknown;
    };
    /**
     * The roles of the rooms that may have them. Left out, any room but the start may.
     */
    roles?: string[];
    /**
     * The fewest steps between two of them, ignoring walls.
     */
    spacing?: number;
    /**
     * Kinds to draw from by weight.
     */
    table?: {
      /**
       * The depths of the rooms that may have it.
       */
      depth?: number | [number, number];
      /**
       * The entity's kind.
       */
      kind?: string;
      /**
       * The levels that have it. Left out, all do.
       */
      levels?: number | [number, number];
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
  }[];
  /**
   * Rooms with a role.
   */
  special?: {
    /**
     * How many rooms have this role.
     */
    count?: number | [number, number];
    /**
     * The levels that have these rooms. Left out, all do.
     */
    levels?: number | [number, number];
    /**
     * Where they lie.
     */
    place?: "dead_end" | "farthest" | "main_path" | "anywhere" | "hidden";
    /**
     * The prefabs that they are drawn from. With none, they look like other rooms.
     */
    prefabs?: string[];
    /**
     * Any name but `start` and `normal`, such as `boss` or `shop`.
     */
    role: string;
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
     * Whether it cannot be walked through.
     */
    blocks?: boolean;
    /**
     * The share of the floor that it covers, among the rooms that may have it.
     */
    coverage?: number;
    /**
     * The levels that have it. Left out, all do.
     */
    levels?: number | [number, number];
    /**
     * Any name, such as `water` or `lava`.
     */
    name?: string;
    /**
     * How it is laid.
     */
    pattern?: "noise" | "carpet";
    /**
     * The roles of the rooms that may have it. Left out, all may.
     */
    roles?: string[];
    /**
     * About how many tiles lie between patches of noise.
     */
    scale?: number;
    /**
     * Its character in text and in a saved dungeon.
     */
    symbol?: string;
  }[];
  /**
   * The map's width in tiles, border included. Left out, it is 80 in bsp and caves, and fits the rooms in other layouts.
   */
  width?: number | [number, number];
}
