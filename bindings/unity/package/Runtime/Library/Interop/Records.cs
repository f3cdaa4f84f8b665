#nullable enable
using System;
using System.Collections.Generic;

namespace Delvegen.Interop
{
    /// <summary>Copies the lists that the fields of records hold.</summary>
    internal static unsafe class Records
    {
        public static T[] List<T>(int count, Func<int, T> item)
        {
            var items = count == 0 ? Array.Empty<T>() : new T[count];
            for (int index = 0; index < count; index++)
                items[index] = item(index);
            return items;
        }

        // These two run for every record, so they do without a closure.
        public static T[] Pick<T>(IReadOnlyList<T> all, DelvegenIds list)
        {
            var items = list.count == 0 ? Array.Empty<T>() : new T[list.count];
            for (int index = 0; index < items.Length; index++)
                items[index] = all[list.ids[index]];
            return items;
        }

        public static TilePoint[] Points(DelvegenPoints list)
        {
            var points = list.count == 0 ? Array.Empty<TilePoint>() : new TilePoint[list.count];
            for (int index = 0; index < points.Length; index++)
                points[index] = new TilePoint(list.points[index]);
            return points;
        }

        /// <summary>Null where there is no way.</summary>
        public static TilePoint[]? Steps(DelvegenPoints* list) => Native.Check(list)->count < 0 ? null : Points(*list);

        public static IReadOnlyDictionary<string, object> Properties(DelvegenProperty* list, int count)
        {
            var properties = new Dictionary<string, object>();
            for (int index = 0; index < count; index++)
            {
                var property = list[index];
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
            return properties;
        }
    }
}
