#nullable enable
using System;
using Delvegen.Interop;

namespace Delvegen
{
    /// <summary>A tile's position. In a dungeon, x grows to the right and y downward, from 0.</summary>
    public readonly struct TilePoint : IEquatable<TilePoint>
    {
        /// <summary>The point in this column and row.</summary>
        public TilePoint(int x, int y) => (X, Y) = (x, y);

        internal TilePoint(DelvegenPoint point) : this(point.x, point.y) { }

        /// <summary>The column.</summary>
        public int X { get; }

        /// <summary>The row.</summary>
        public int Y { get; }

        /// <summary>Whether two points are the same.</summary>
        public static bool operator ==(TilePoint a, TilePoint b) => a.Equals(b);

        /// <summary>Whether two points differ.</summary>
        public static bool operator !=(TilePoint a, TilePoint b) => !a.Equals(b);

        /// <summary>Its column and row.</summary>
        public void Deconstruct(out int x, out int y) => (x, y) = (X, Y);

        /// <inheritdoc/>
        public bool Equals(TilePoint other) => X == other.X && Y == other.Y;

        /// <inheritdoc/>
        public override bool Equals(object? other) => other is TilePoint point && Equals(point);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y);

        /// <inheritdoc/>
        public override string ToString() => $"[{X}, {Y}]";
    }

    /// <summary>A box of whole tiles.</summary>
    public readonly struct TileRect
    {
        internal TileRect(DelvegenRect box) => (X, Y, Width, Height) = (box.x, box.y, box.width, box.height);

        /// <summary>The leftmost column.</summary>
        public int X { get; }

        /// <summary>The top row.</summary>
        public int Y { get; }

        /// <summary>The number of columns.</summary>
        public int Width { get; }

        /// <summary>The number of rows.</summary>
        public int Height { get; }

        /// <summary>Whether a tile is in the box.</summary>
        public bool Contains(int x, int y) => x >= X && x < X + Width && y >= Y && y < Y + Height;

        /// <inheritdoc/>
        public override string ToString() => $"{Width} x {Height} at [{X}, {Y}]";
    }
}
