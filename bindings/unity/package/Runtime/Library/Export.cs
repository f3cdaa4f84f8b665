#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using Delvegen.Interop;

namespace Delvegen
{
    /// <summary>How to export. An option that is null has its default.</summary>
    public sealed class ExportOptions
    {
        /// <summary>How a picture looks: "ink", "tiles", "minimap" or "mission".</summary>
        public string? Style { get; set; }

        /// <summary>Whether to make a handout: only walls, ordinary doors, stairs, terrain and scenery.</summary>
        public bool? Players { get; set; }

        /// <summary>Pixels a tile.</summary>
        public int? Scale { get; set; }

        /// <summary>Whether an ink map has a grid on its floor.</summary>
        public bool? Grid { get; set; }

        /// <summary>Whether an ink map numbers and labels its rooms, and text labels them.</summary>
        public bool? Numbers { get; set; }

        /// <summary>Whether text, ink maps and minimaps explain their symbols.</summary>
        public bool? Legend { get; set; }

        /// <summary>Whether text has a terminal's colours.</summary>
        public bool? Colour { get; set; }

        /// <summary>The file's name without its folder or extension. Companion files are named after it.</summary>
        public string? Name { get; set; }

        /// <summary>The tiles of the tiles style, Tiled and LDtk.</summary>
        public Tileset? Tileset { get; set; }

        // Neither Unity nor netstandard2.1 has System.Text.Json.
        internal string ToJson()
        {
            var fields = new (string Name, string? Json)[]
            {
                ("style", Json(Style)), ("players", Json(Players)), ("grid", Json(Grid)), ("numbers", Json(Numbers)),
                ("legend", Json(Legend)), ("colour", Json(Colour)), ("name", Json(Name)),
                ("scale", Scale?.ToString(CultureInfo.InvariantCulture)),
            };
            var given = fields.Where(field => field.Json != null).Select(field => $"\"{field.Name}\":{field.Json}");
            return "{" + string.Join(",", given) + "}";
        }

        static string? Json(bool? holds) => holds?.ToString().ToLowerInvariant();

        static string? Json(string? text) =>
            text == null ? null : "\"" + string.Concat(text.Select(unit => $"\\u{(int)unit:x4}")) + "\"";
    }

    /// <summary>A file that <see cref="Dungeon.Export"/> has made in memory.</summary>
    public sealed class ExportedFile
    {
        internal unsafe ExportedFile(DelvegenFiles* files, int index)
        {
            var file = Imports.delvegen_files_get(files, index);
            Name = Native.Text(file->name);
            Bytes = new ReadOnlySpan<byte>(file->bytes, checked((int)file->size)).ToArray();
            int companions = index == 0 ? Imports.delvegen_files_count(files) - 1 : 0;
            Companions = Records.List(companions, i => new ExportedFile(files, i + 1));
            Warnings = index == 0 ? Warning.All(Imports.delvegen_files_warnings(files)) : Array.Empty<Warning>();
        }

        /// <summary>Its name, with no folder.</summary>
        public string Name { get; }

        /// <summary>Its contents.</summary>
        public byte[] Bytes { get; }

        /// <summary>Its contents as text, for every format but PNG.</summary>
        public string Text => Encoding.UTF8.GetString(Bytes);

        /// <summary>The files that must be saved beside it, such as a tileset's image.</summary>
        public IReadOnlyList<ExportedFile> Companions { get; }

        /// <summary>What the export left out or ignored, such as things that the tileset has no picture for.</summary>
        public IReadOnlyList<Warning> Warnings { get; }
    }
}
