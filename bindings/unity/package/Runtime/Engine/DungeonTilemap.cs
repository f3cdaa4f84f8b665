using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Delvegen
{
    /// <summary>Builds a dungeon under this object while the game runs: tilemaps, a collider and prefabs.</summary>
    [AddComponentMenu("delvegen/Dungeon Tilemap")]
    public sealed class DungeonTilemap : MonoBehaviour
    {
        [Serializable]
        public struct Setting
        {
            public string key;
            public string value;
        }

        [Serializable]
        public struct KindPrefab
        {
            public string kind;
            public GameObject prefab;
        }

        public string preset = "bsp";
        [Tooltip("A recipe in TOML or JSON. It takes the place of the preset.")]
        public TextAsset recipe;
        [Tooltip("Keys to change, such as rooms.count, with values written as in TOML.")]
        public List<Setting> overrides = new List<Setting>();
        [Tooltip("A number or any text.")]
        public string seed = "42";
        public bool generateOnStart = true;
        [Tooltip("A tileset in TOML. Left empty, the built-in tiles are used.")]
        public TextAsset tileset;
        [Tooltip("The PNG that the tileset names, with .bytes added to its file name.")]
        public TextAsset tilesetImage;
        [Tooltip("By an entity's kind, or start, exit, warp, terrain.NAME, or door. and a kind or way, as in door.locked.")]
        public List<KindPrefab> prefabs = new List<KindPrefab>();

        TilePalette palette;
        TilemapPlan plan;
        Grid grid;

        /// <summary>Raised for each prefab that is placed, once all are.</summary>
        public event Action<GameObject, Placement> Placed;

        /// <summary>The dungeon on show, or null.</summary>
        public Dungeon Dungeon { get; private set; }

        /// <summary>Makes the dungeon of the settings above, and shows it. After an error, the old one stays.</summary>
        public void Generate()
        {
            using var settings = recipe != null ? Recipe.Parse(recipe.bytes) : Recipe.Preset(preset);
            foreach (var setting in overrides)
                settings.Set(setting.key, setting.value);
            using var generator = new Generator(settings);
            foreach (var warning in generator.Warnings)
                Log(warning);
            Show(generator.Generate(seed));
        }

        /// <summary>Shows a dungeon that was loaded, or made on another thread, in place of the last one.</summary>
        public void Show(Dungeon dungeon)
        {
            using var plain = tileset == null
                ? Tileset.BuiltIn()
                : Tileset.Parse(tileset.bytes, tilesetImage != null ? tilesetImage.bytes : null);
            using var art = plain.WithArt(dungeon);
            var next = new TilemapPlan(dungeon, art, kind => PrefabOf(kind) != null);
            // What has a prefab needs no picture.
            foreach (var warning in art.Warnings(dungeon).Where(warning => !warning.Keys.All(HasPrefab)))
                Log(warning);
            Clear();
            (Dungeon, plan, palette) = (dungeon, next, new TilePalette(art));
            grid = Child("Level", transform).AddComponent<Grid>();

            // Below order 0, so that sprites draw on top by default.
            int order = -plan.Layers.Count;
            foreach (var layer in plan.Layers)
            {
                var tilemap = AddTilemap(layer.Name, palette.Pictures(layer.Tiles));
                tilemap.AddComponent<TilemapRenderer>().sortingOrder = order++;
            }
            AddTilemap("solid", palette.Colliders(plan.Solid)).AddComponent<TilemapCollider2D>();

            var instances = new List<GameObject>();
            foreach (var placement in plan.Placements)
            {
                var prefab = PrefabOf(placement.Kind);
                instances.Add(Instantiate(prefab, CentreOf(placement.Cell), prefab.transform.rotation, grid.transform));
            }
            for (int i = 0; i < instances.Count; i++)
                Placed?.Invoke(instances[i], next.Placements[i]);
        }

        /// <summary>The middle of a tile of the dungeon on show.</summary>
        public Vector3 WorldPosition(TilePoint tile) =>
            CentreOf((plan ?? throw new InvalidOperationException("No dungeon is on show.")).Flip(tile));

        /// <summary>Removes the dungeon on show, and its prefabs.</summary>
        public void Clear()
        {
            if (grid != null)
            {
                // Destroy waits for the end of the frame, and until then the old walls would still collide.
                grid.gameObject.SetActive(false);
                Destroy(grid.gameObject);
            }
            palette?.Dispose();
            (Dungeon, plan, palette, grid) = (null, null, null, null);
        }

        void Start()
        {
            if (generateOnStart && Dungeon == null)
                Generate();
        }

        void OnDestroy() => palette?.Dispose();

        void Log(Warning warning) => Debug.LogWarning($"delvegen: {warning}", this);

        bool HasPrefab(string picture) =>
            PrefabOf(picture.StartsWith("entity.") ? picture.Substring("entity.".Length) : picture) != null;

        GameObject PrefabOf(string kind) => prefabs.Find(entry => entry.kind == kind).prefab;

        Vector3 CentreOf(TilePoint cell) => grid.transform.TransformPoint(new Vector3(cell.X + 0.5f, cell.Y + 0.5f, 0));

        GameObject AddTilemap(string label, TileBase[] tiles)
        {
            var child = Child(label, grid.transform);
            child.AddComponent<Tilemap>().SetTilesBlock(new BoundsInt(0, 0, 0, plan.Width, plan.Height, 1), tiles);
            return child;
        }

        GameObject Child(string label, Transform parent)
        {
            var child = new GameObject(label) { layer = gameObject.layer };
            child.transform.SetParent(parent, false);
            return child;
        }
    }
}
