#nullable enable
using System.Collections.Generic;
using Delvegen.Interop;

namespace Delvegen
{
    /// <summary>A setting that does nothing, or less than it asks for.</summary>
    public sealed unsafe class Warning
    {
        Warning(DelvegenWarning* warning)
        {
            Message = Native.Text(warning->message);
            Keys = Records.List(warning->key_count, index => Native.Text(warning->keys[index]));
            Help = Native.TextOrNull(warning->help);
            if (warning->line > 0)
                (Line, Column) = (warning->line, warning->column);
        }

        /// <summary>The place, the keys, what is amiss and what to change.</summary>
        public string Message { get; }

        /// <summary>The keys that it is about, the likeliest one to change first.</summary>
        public IReadOnlyList<string> Keys { get; }

        /// <summary>What to change.</summary>
        public string? Help { get; }

        /// <summary>The line of the recipe's text, from 1.</summary>
        public int? Line { get; }

        /// <summary>The character in that line, from 1.</summary>
        public int? Column { get; }

        /// <inheritdoc/>
        public override string ToString() => Message;

        internal static IReadOnlyList<Warning> All(DelvegenWarnings* list)
        {
            var warnings = new List<Warning>();
            DelvegenWarning* next;
            while ((next = Imports.delvegen_warnings_get(list, warnings.Count)) != null)
                warnings.Add(new Warning(next));
            return warnings.AsReadOnly();
        }
    }
}
