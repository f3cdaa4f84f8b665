#nullable enable
using System;
using System.Collections.Generic;
using Delvegen.Interop;

namespace Delvegen
{
    /// <summary>What sort of trouble a <see cref="DelvegenException"/> reports.</summary>
    public enum ErrorKind
    {
        /// <summary>The input is faulty in itself: bad syntax, an unknown key, a value out of range.</summary>
        Invalid = (int)DelvegenStatus.Invalid,
        /// <summary>Each setting is fine, but no dungeon meets them all.</summary>
        NoFit = (int)DelvegenStatus.NoFit,
        /// <summary>A dungeon breaks a guarantee.</summary>
        Broken = (int)DelvegenStatus.Broken,
        /// <summary>A bug in delvegen.</summary>
        Internal = (int)DelvegenStatus.Internal,
    }

    /// <summary>Why there is no result. The message says what is wrong, where, and what to change.</summary>
    public sealed class DelvegenException : Exception
    {
        internal unsafe DelvegenException(DelvegenError* error) : base(Native.Text(error->message))
        {
            var keys = new string[error->key_count];
            for (int i = 0; i < keys.Length; i++)
                keys[i] = Native.Text(error->keys[i]);
            Keys = keys;
            Kind = (ErrorKind)error->status;
            Help = Native.TextOrNull(error->help);
            if (error->line > 0)
                (Line, Column) = (error->line, error->column);
        }

        /// <summary>What sort of trouble this is.</summary>
        public ErrorKind Kind { get; }

        /// <summary>The recipe keys at fault, the likeliest one to change first.</summary>
        public IReadOnlyList<string> Keys { get; }

        /// <summary>What to change.</summary>
        public string? Help { get; }

        /// <summary>The line of the text at fault, from 1.</summary>
        public int? Line { get; }

        /// <summary>The character in that line, from 1.</summary>
        public int? Column { get; }
    }
}
