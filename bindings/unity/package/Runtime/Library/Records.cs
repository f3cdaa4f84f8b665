namespace Delvegen
{
    // How records print. Their fields are in Records.g.cs.

    public sealed partial class Room
    {
        /// <inheritdoc/>
        public override string ToString() => $"{Role} room {Id}";
    }

    public sealed partial class Entity
    {
        /// <inheritdoc/>
        public override string ToString() => $"{Kind} at {Position}";
    }

    public sealed partial class TerrainKind
    {
        /// <inheritdoc/>
        public override string ToString() => Name;
    }
}
