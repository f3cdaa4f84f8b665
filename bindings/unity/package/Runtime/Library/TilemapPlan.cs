#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Delvegen
{
    /// <summary>
    /// A dungeon laid out for an engine whose y points up: what to draw, what to collide with, and where the game's
    /// own objects go. Row 0 is the bottom one, so the level looks as it does in pictures.
    /// </summary>
    public sealed class TilemapPlan
    {
        readonly bool[] solid;

        /// <summary>Lays out a dungeon.</summary>
        /// <param name="dungeon">What to lay out.</param>
        /// <param name="tileset">What to draw it with.</param>
        /// <param name="hasObject">
        /// Whether the game has its own object for a <see cref="Placement.Kind"/>. Such an object takes the place of
        /// the tileset's picture, and brings its own collider.
        /// </param>
        public TilemapPlan(Dungeon dungeon, Tileset tileset, Predicate<string>? hasObject = null)
        {
            Layers = (tileset ?? throw new ArgumentNullException(nameof(tileset))).Paint(dungeon);
            // Where a lake has taken the wall beside a door, an archway would stand in the open.
            var doors = dungeon.Doors.Where(door => door.Framed).ToList();
            // An artist's door is part of the art, and must be painted out where an object takes its place.
            var replaced = doors.Where(door => Has(KindOf(door))).ToList();
            if (replaced.Count > 0 && Layers.Any(layer => layer.Name.StartsWith("art ")))
                Layers = tileset.PaintOpened(dungeon, replaced);
            (Width, Height) = (dungeon.Width, dungeon.Height);
            solid = dungeon.Walkable.ToArray();
            for (int i = 0; i < solid.Length; i++)
                solid[i] = !solid[i];
            var secretDoors = dungeon.Doors.Where(door => door.Kind == DoorKind.Secret);
            foreach (var at in secretDoors.SelectMany(door => door.Tiles))
            {
                solid[Index(at)] = true;
                // The tileset marks a secret door for designers. To players it is plain wall.
                Erase("fixtures", at);
            }

            var placements = new List<Placement>();
            Place("start", dungeon.Start);
            Place("exit", dungeon.Exit);
            foreach (var door in doors)
                foreach (var at in door.Tiles)
                    Place(KindOf(door), at, door: door);
            foreach (var warp in dungeon.Warps)
                foreach (var at in warp.Ends)
                    Place("warp", at, warp: warp);
            foreach (var entity in dungeon.Entities)
                Place(entity.Kind, entity.Position, entity: entity);
            foreach (var terrain in dungeon.TerrainKinds.Where(kind => kind.CrossedWith != null))
                PlaceOn(terrain);
            Placements = placements;

            Flip(solid.AsSpan());
            foreach (var layer in Layers)
                Flip(layer.Tiles);

            bool Has(string kind) => hasObject != null && hasObject(kind);

            string KindOf(Door door) => door.Way switch
            {
                Way.OneWay when Has("door.one_way") => "door.one_way",
                Way.Shortcut when Has("door.shortcut") => "door.shortcut",
                _ => "door." + door.Kind.ToString().ToLowerInvariant(),
            };

            // The terrain keeps its picture, and the game decides who may cross.
            void PlaceOn(TerrainKind terrain)
            {
                string kind = "terrain." + terrain.Name;
                if (!Has(kind))
                    return;
                for (int y = 0; y < Height; y++)
                    for (int x = 0; x < Width; x++)
                    {
                        if (dungeon.TerrainAt(x, y) != terrain)
                            continue;
                        var at = new TilePoint(x, y);
                        placements.Add(new Placement(kind, Flip(at)));
                        solid[Index(at)] = false;
                    }
            }

            void Place(string kind, TilePoint at, Door? door = null, Entity? entity = null, Warp? warp = null)
            {
                if (!Has(kind))
                    return;
                placements.Add(new Placement(kind, Flip(at), door, entity, warp));
                var size = entity?.Size ?? new TilePoint(1, 1);
                for (int y = at.Y; y < at.Y + size.Y; y++)
                    for (int x = at.X; x < at.X + size.X; x++)
                    {
                        var covered = new TilePoint(x, y);
                        solid[Index(covered)] = dungeon.TerrainAt(x, y)?.Blocks ?? false;
                        Erase(entity != null ? "things" : "fixtures", covered);
                        Erase("walls", covered);
                    }
            }
        }

        /// <summary>The number of columns.</summary>
        public int Width { get; }

        /// <summary>The number of rows.</summary>
        public int Height { get; }

        /// <summary>The layers to draw, the lowest first. A secret door looks like any wall.</summary>
        public IReadOnlyList<TileLayer> Layers { get; }

        /// <summary>The layer of walls, secret doors, and terrain and entities that block.</summary>
        public Span<bool> Solid => solid;

        /// <summary>Where the game's own objects go.</summary>
        public IReadOnlyList<Placement> Placements { get; }

        /// <summary>The plan's cell for a dungeon's tile, or the other way round.</summary>
        public TilePoint Flip(TilePoint at) => new TilePoint(at.X, Height - 1 - at.Y);

        int Index(TilePoint at) => at.Y * Width + at.X;

        void Erase(string name, TilePoint at) => Layers.First(layer => layer.Name == name).Tiles[Index(at)] = -1;

        void Flip<T>(Span<T> layer)
        {
            layer.Reverse();
            for (int row = 0; row < Height; row++)
                layer.Slice(row * Width, Width).Reverse();
        }
    }

    /// <summary>A place for one of the game's own objects.</summary>
    public sealed class Placement
    {
        internal Placement(string kind, TilePoint cell, Door? door = null, Entity? entity = null, Warp? warp = null) =>
            (Kind, Cell, Door, Entity, Warp) = (kind, cell, door, entity, warp);

        /// <summary>
        /// An entity's kind, "start", "exit", "warp", "door." and a door's way or else its kind, as in "door.shortcut"
        /// and "door.locked", or "terrain." and the name of a terrain that is crossed with an item.
        /// </summary>
        public string Kind { get; }

        /// <summary>Its cell, with y pointing up. A wide door has a placement for each of its tiles.</summary>
        public TilePoint Cell { get; }

        /// <summary>The door that it stands for, if any.</summary>
        public Door? Door { get; }

        /// <summary>The entity that it stands for, if any.</summary>
        public Entity? Entity { get; }

        /// <summary>The warp that it is an end of, if any.</summary>
        public Warp? Warp { get; }
    }
}
