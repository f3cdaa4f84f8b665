using UnityEngine;

namespace Delvegen.Samples
{
    /// <summary>Add it to an empty object and press Play, to page through presets and seeds.</summary>
    [RequireComponent(typeof(DungeonTilemap))]
    public sealed class DungeonExplorer : MonoBehaviour
    {
        DungeonTilemap map;
        int seed;

        void Start()
        {
            map = GetComponent<DungeonTilemap>();
            ShowNext();
        }

        void OnGUI()
        {
            foreach (string preset in Recipe.Presets)
            {
                if (!GUILayout.Button(preset))
                    continue;
                map.preset = preset;
                ShowNext();
            }
            GUILayout.Label($"{map.preset}, seed {map.seed}");
        }

        void ShowNext()
        {
            map.seed = (++seed).ToString();
            map.Generate();

            var (view, dungeon) = (Camera.main, map.Dungeon);
            view.orthographic = true;
            view.orthographicSize = Mathf.Max(dungeon.Height, dungeon.Width / view.aspect) / 2;
            view.transform.position = transform.TransformPoint(new Vector3(dungeon.Width / 2f, dungeon.Height / 2f, -10));
        }
    }
}
