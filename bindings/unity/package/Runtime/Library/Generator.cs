#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using Delvegen.Interop;
using static Delvegen.Interop.Imports;

namespace Delvegen
{
    /// <summary>A recipe that is checked and prepared, ready to make any number of dungeons on any thread.</summary>
    public sealed unsafe class Generator : IDisposable
    {
        readonly Handle<DelvegenGenerator> handle;

        /// <summary>Checks a recipe and prepares a copy of it.</summary>
        public Generator(Recipe recipe) => handle = Prepare(recipe ?? throw new ArgumentNullException(nameof(recipe)));

        /// <summary>Prepares the preset of this name, such as "bsp".</summary>
        public Generator(string preset)
        {
            using var recipe = Recipe.Preset(preset);
            handle = Prepare(recipe);
        }

        /// <summary>The native library's version, such as "0.1.0". A seed holds within one version.</summary>
        public static string Version => Native.Text(delvegen_version());

        /// <summary>The recipe's settings that do nothing, or less than they ask for.</summary>
        public IReadOnlyList<Warning> Warnings
        {
            get
            {
                using var generator = handle.Borrow();
                return Warning.All(delvegen_generator_warnings(generator.Pointer));
            }
        }

        /// <summary>Makes the dungeon of this seed.</summary>
        public Dungeon Generate(ulong seed)
        {
            using var generator = handle.Borrow();
            return new Dungeon(delvegen_generate(generator.Pointer, seed));
        }

        /// <summary>Makes the dungeon of this seed. A negative one counts as text, as on the command line.</summary>
        public Dungeon Generate(long seed) =>
            seed >= 0 ? Generate((ulong)seed) : Generate(seed.ToString(CultureInfo.InvariantCulture));

        /// <summary>Makes the dungeon of a seed that is any text. "42" is the same seed as 42.</summary>
        public Dungeon Generate(string seed)
        {
            using var generator = handle.Borrow();
            fixed (byte* utf8 = Native.Utf8(seed, nameof(seed)))
                return new Dungeon(delvegen_generate_from_text(generator.Pointer, utf8));
        }

        /// <summary>Frees its native memory now. Its dungeons live on.</summary>
        public void Dispose() => handle.Dispose();

        static Handle<DelvegenGenerator> Prepare(Recipe recipe)
        {
            using var loan = recipe.Handle.Borrow();
            lock (recipe.Handle)
                return new Handle<DelvegenGenerator>(
                    delvegen_generator_new(loan.Pointer),
                    generator => delvegen_generator_free((DelvegenGenerator*)generator));
        }
    }
}
