#nullable enable
using System;
using System.Collections.Generic;
using Delvegen.Interop;
using static System.FormattableString;
using static Delvegen.Interop.Imports;

namespace Delvegen
{
    /// <summary>The settings that a <see cref="Generator"/> is made from.</summary>
    public sealed unsafe class Recipe : IDisposable
    {
        // A recipe can change, so every use holds the lock of its handle.
        internal readonly Handle<DelvegenRecipe> Handle;

        internal Recipe(DelvegenRecipe* pointer) =>
            Handle = new Handle<DelvegenRecipe>(pointer, recipe => delvegen_recipe_free((DelvegenRecipe*)recipe));

        /// <summary>The names of the recipes that ship inside the library.</summary>
        public static IReadOnlyList<string> Presets => Native.Names(index => delvegen_preset_name(index));

        /// <summary>The preset of this name, such as "bsp".</summary>
        public static Recipe Preset(string name)
        {
            fixed (byte* utf8 = Native.Utf8(name, nameof(name)))
                return new Recipe(delvegen_recipe_preset(utf8));
        }

        /// <summary>Reads a recipe written in TOML or JSON.</summary>
        public static Recipe Parse(string text)
        {
            fixed (byte* utf8 = Native.Utf8(text, nameof(text)))
                return new Recipe(delvegen_recipe_parse(utf8));
        }

        /// <summary>Reads a recipe from its file's bytes: UTF-8, or UTF-16 with a byte-order mark.</summary>
        public static Recipe Parse(ReadOnlySpan<byte> file) => Parse(Native.Decode(file));

        /// <summary>Reads a recipe's file, and the prefab files that it names.</summary>
        public static Recipe Load(string path)
        {
            fixed (byte* utf8 = Native.Utf8(path, nameof(path)))
                return new Recipe(delvegen_recipe_load(utf8));
        }

        /// <summary>
        /// Sets a key, such as "rooms.count", to a value written as in TOML. A bare word is text. It returns this
        /// recipe, which after an error is as it was.
        /// </summary>
        public Recipe Set(string key, string value)
        {
            using var recipe = Handle.Borrow();
            fixed (byte* utf8Key = Native.Utf8(key, nameof(key)), utf8Value = Native.Utf8(value, nameof(value)))
                lock (Handle)
                    Native.Check(delvegen_recipe_set(recipe.Pointer, utf8Key, utf8Value));
            return this;
        }

        /// <summary>Sets a key to a whole number.</summary>
        public Recipe Set(string key, long value) => Set(key, Invariant($"{value}"));

        /// <summary>Sets a key to a number.</summary>
        public Recipe Set(string key, double value) => Set(key, Invariant($"{value:R}"));

        /// <summary>Sets a key to a number as it is written, so 0.3f gives the same dungeons as 0.3.</summary>
        public Recipe Set(string key, float value) => Set(key, Invariant($"{value:R}"));

        /// <summary>Sets a key to true or false.</summary>
        public Recipe Set(string key, bool value) => Set(key, value ? "true" : "false");

        /// <summary>Sets a key to a pair: a range, a size or a tile.</summary>
        public Recipe Set(string key, int first, int second) => Set(key, Invariant($"[{first}, {second}]"));

        /// <summary>Sets a key to a tile, such as "start" to the exit of the floor above.</summary>
        public Recipe Set(string key, TilePoint tile) => Set(key, tile.X, tile.Y);

        /// <summary>Gives a key its default again, or removes an item such as "spawn[1]" from its list.</summary>
        public Recipe Unset(string key)
        {
            using var recipe = Handle.Borrow();
            fixed (byte* utf8 = Native.Utf8(key, nameof(key)))
                lock (Handle)
                    Native.Check(delvegen_recipe_unset(recipe.Pointer, utf8));
            return this;
        }

        /// <summary>The recipe as TOML.</summary>
        public string ToToml()
        {
            using var recipe = Handle.Borrow();
            lock (Handle)
                return Native.Take(delvegen_recipe_to_toml(recipe.Pointer));
        }

        /// <summary>The recipe as JSON.</summary>
        public string ToJson()
        {
            using var recipe = Handle.Borrow();
            lock (Handle)
                return Native.Take(delvegen_recipe_to_json(recipe.Pointer));
        }

        /// <summary>Frees its native memory now. Its generators live on.</summary>
        public void Dispose() => Handle.Dispose();
    }
}
