using System;
using UnityEngine;
using UnityEngine.Tilemaps;
using Object = UnityEngine.Object;

namespace Delvegen
{
    /// <summary>A tileset as Unity's texture, sprites and tiles, with one unit a tile.</summary>
    internal sealed class TilePalette : IDisposable
    {
        readonly Tileset tileset;
        readonly Texture2D texture = new Texture2D(1, 1, TextureFormat.RGBA32, false);
        readonly Tile collider = ScriptableObject.CreateInstance<Tile>();
        readonly Tile[] pictures;

        public TilePalette(Tileset tileset)
        {
            this.tileset = tileset;
            pictures = new Tile[tileset.Columns * tileset.Rows];
            texture.LoadImage(tileset.Png);
            texture.filterMode = FilterMode.Point;
            texture.wrapMode = TextureWrapMode.Clamp;
            collider.colliderType = Tile.ColliderType.Grid;
        }

        public TileBase[] Pictures(Span<short> numbers)
        {
            var tiles = new TileBase[numbers.Length];
            for (int i = 0; i < tiles.Length; i++)
                tiles[i] = numbers[i] < 0 ? null : pictures[numbers[i]] ??= Picture(numbers[i]);
            return tiles;
        }

        public TileBase[] Colliders(Span<bool> solid)
        {
            var tiles = new TileBase[solid.Length];
            for (int i = 0; i < tiles.Length; i++)
                tiles[i] = solid[i] ? collider : null;
            return tiles;
        }

        public void Dispose()
        {
            foreach (var tile in Array.FindAll(pictures, tile => tile != null))
            {
                Object.Destroy(tile.sprite);
                Object.Destroy(tile);
            }
            Object.Destroy(collider);
            Object.Destroy(texture);
        }

        Tile Picture(int number)
        {
            var (left, top) = tileset.Corner(number);
            int size = tileset.TileSize;
            // A texture's rows count from the bottom.
            var box = new Rect(left, texture.height - top - size, size, size);
            var tile = ScriptableObject.CreateInstance<Tile>();
            tile.sprite = Sprite.Create(texture, box, new Vector2(0.5f, 0.5f), size, 0, SpriteMeshType.FullRect);
            tile.colliderType = Tile.ColliderType.None;
            return tile;
        }
    }
}
