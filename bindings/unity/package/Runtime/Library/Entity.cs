#nullable enable
using System.Collections.Generic;
using Delvegen.Interop;

namespace Delvegen
{
    /// <summary>Something that stands on a tile.</summary>
    public sealed class Entity
    {
        internal unsafe Entity(DelvegenEntity* entity)
        {
            Kind = Native.Text(entity->kind);
            Key = Native.TextOrNull(entity->key);
            Position = new TilePoint(entity->position);
            Blocks = entity->blocks != 0;
            var properties = new Dictionary<string, object>();
            for (int i = 0; i < entity->property_count; i++)
            {
                var property = entity->properties[i];
                properties[Native.Text(property.name)] = property.kind switch
                {
                    DelvegenPropertyKind.Integer when property.integer == (int)property.integer =>
                        (int)property.integer,
                    DelvegenPropertyKind.Integer => property.integer,
                    DelvegenPropertyKind.Number => property.number,
                    DelvegenPropertyKind.Boolean => property.number != 0,
                    _ => Native.Text(property.text),
                };
            }
            Properties = properties;
        }

        /// <summary>"key", or a kind from the recipe.</summary>
        public string Kind { get; }

        /// <summary>A key's name, which its door has too.</summary>
        public string? Key { get; }

        /// <summary>Its tile.</summary>
        public TilePoint Position { get; }

        /// <summary>Whether it cannot be walked through.</summary>
        public bool Blocks { get; }

        /// <summary>
        /// The designer's own values: each a string, a bool, a double, or for a whole number an int (a long if it needs
        /// one). A list or a table is JSON.
        /// </summary>
        public IReadOnlyDictionary<string, object> Properties { get; }

        /// <inheritdoc/>
        public override string ToString() => $"{Kind} at {Position}";
    }
}
