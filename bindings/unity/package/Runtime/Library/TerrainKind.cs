#nullable enable
using Delvegen.Interop;

namespace Delvegen
{
    /// <summary>A kind of terrain.</summary>
    public sealed class TerrainKind
    {
        internal unsafe TerrainKind(DelvegenTerrainKind* kind)
        {
            Name = Native.Text(kind->name);
            Symbol = Native.Text(kind->symbol);
            Blocks = kind->blocks != 0;
        }

        /// <summary>Its name in the recipe.</summary>
        public string Name { get; }

        /// <summary>Its character in text and in a saved dungeon.</summary>
        public string Symbol { get; }

        /// <summary>Whether it cannot be walked through.</summary>
        public bool Blocks { get; }

        /// <inheritdoc/>
        public override string ToString() => Name;
    }
}
