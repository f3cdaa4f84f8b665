// Just enough of Unity's API to compile the component and record what it asks for. These are not Unity: they show that
// the component's own code holds together, and nothing about how the engine behaves.

using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class Object
    {
        public string name;
        public bool IsDestroyed;

        public static void Destroy(Object target) => target.IsDestroyed = true;

        public static GameObject Instantiate(GameObject original, Vector3 position, Quaternion rotation, Transform parent)
        {
            var copy = new GameObject(original.name);
            copy.transform.SetParent(parent, false);
            copy.transform.position = position;
            return copy;
        }
    }

    public static class Debug
    {
        public static readonly List<string> Warnings = new List<string>();
        public static void LogWarning(object message, Object context) => Warnings.Add(message.ToString());
    }

    public sealed class GameObject : Object
    {
        public readonly List<Component> Components = new List<Component>();
        public readonly Transform transform;
        public int layer;

        public GameObject(string name) => (this.name, transform) = (name, AddComponent<Transform>());

        public T AddComponent<T>() where T : Component, new()
        {
            Components.Add(new T { gameObject = this });
            return (T)Components.Last();
        }

        public void SetActive(bool value) { }
    }

    public class Component : Object
    {
        public GameObject gameObject;
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => gameObject.Components.OfType<T>().FirstOrDefault();
    }

    public sealed class Transform : Component
    {
        public readonly List<Transform> Children = new List<Transform>();
        public Vector3 position;
        public Quaternion rotation;
        public void SetParent(Transform parent, bool worldPositionStays) => parent.Children.Add(this);
        public Vector3 TransformPoint(Vector3 point) => point;
    }

    public sealed class Texture2D : Object
    {
        public int height;
        public FilterMode filterMode;
        public TextureWrapMode wrapMode;
        public Texture2D(int width, int height, TextureFormat format, bool mipChain) { }
        public void LoadImage(byte[] png) => height = png[22] << 8 | png[23];
    }

    public sealed class Sprite : Object
    {
        public Rect rect;

        public static Sprite Create(
            Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit, uint extrude, SpriteMeshType meshType) =>
            new Sprite { rect = rect };
    }

    public sealed class Camera : Component
    {
        public static Camera main;
        public bool orthographic;
        public float orthographicSize, aspect;
    }

    public static class GUILayout
    {
        public static bool Button(string text) => false;
        public static void Label(string text) { }
    }

    public class MonoBehaviour : Component { }
    public sealed class Grid : Component { }
    public class ScriptableObject : Object { public static T CreateInstance<T>() where T : new() => new T(); }
    public sealed class TextAsset : Object { public byte[] bytes; }
    public static class Mathf { public static float Max(float a, float b) => Math.Max(a, b); }

    public struct Quaternion { }
    public struct Vector2 { public Vector2(float x, float y) { } }
    public struct Vector3 { public float x, y, z; public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z); }
    public struct Rect { public (float, float, float, float) Box; public Rect(float x, float y, float width, float height) => Box = (x, y, width, height); }
    public struct BoundsInt { public int Cells; public BoundsInt(int x, int y, int z, int sizeX, int sizeY, int sizeZ) => Cells = sizeX * sizeY * sizeZ; }

    public enum FilterMode { Point }
    public enum SpriteMeshType { FullRect }
    public enum TextureFormat { RGBA32 }
    public enum TextureWrapMode { Clamp }

    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class RequireComponent : Attribute { public RequireComponent(Type required) { } }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
}

namespace UnityEngine.Tilemaps
{
    public abstract class TileBase : ScriptableObject { }

    public class Tile : TileBase
    {
        public enum ColliderType { None, Sprite, Grid }

        public Sprite sprite;
        public ColliderType colliderType;
    }

    public sealed class Tilemap : Component
    {
        public readonly List<TileBase[]> Blocks = new List<TileBase[]>();

        public void SetTilesBlock(BoundsInt position, TileBase[] tileArray)
        {
            Check.Equal(position.Cells, tileArray.Length);
            Blocks.Add(tileArray);
        }
    }

    public sealed class TilemapRenderer : Component { public int sortingOrder; }
    public sealed class TilemapCollider2D : Component { }
}
