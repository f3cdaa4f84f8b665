#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Delvegen.Interop
{
    /// <summary>Carries text and errors across the boundary.</summary>
    internal static unsafe class Native
    {
        public delegate byte* NameAt(int index);

        /// <summary>An argument as UTF-8 that ends in a zero byte.</summary>
        public static byte[] Utf8(string text, string name)
        {
            if (text == null)
                throw new ArgumentNullException(name);
            if (text.IndexOf('\0') >= 0)
                throw new ArgumentException("The text has a zero character in it. Was UTF-16 read as UTF-8?", name);
            var bytes = new byte[Encoding.UTF8.GetByteCount(text) + 1];
            Encoding.UTF8.GetBytes(text, 0, text.Length, bytes, 0);
            return bytes;
        }

        public static string Text(byte* text) => TextOrNull(text)!;

        public static string? TextOrNull(byte* text) => text == null ? null : Marshal.PtrToStringUTF8((IntPtr)text);

        /// <summary>Reads and frees text that a call has handed over.</summary>
        public static string Take(byte* text)
        {
            Check(text);
            try { return Text(text); }
            finally { Imports.delvegen_string_free(text); }
        }

        /// <summary>The text in a file's bytes.</summary>
        public static string Decode(ReadOnlySpan<byte> file)
        {
            if (file.IsEmpty)
                return "";
            fixed (byte* bytes = &MemoryMarshal.GetReference(file))
                return Take(Imports.delvegen_decode_text(bytes, (ulong)file.Length));
        }

        /// <summary>Every name of a list that ends in null.</summary>
        public static IReadOnlyList<string> Names(NameAt nameAt)
        {
            var names = new List<string>();
            while (TextOrNull(nameAt(names.Count)) is { } name)
                names.Add(name);
            return names.AsReadOnly();
        }

        public static T* Check<T>(T* result) where T : unmanaged => result != null ? result : throw LastError();

        public static void Check(DelvegenStatus status)
        {
            if (status != DelvegenStatus.Ok)
                throw LastError();
        }

        public static int Check(int count) => count >= 0 ? count : throw LastError();

        public static byte Flag(bool holds) => holds ? (byte)1 : (byte)0;

        static Exception LastError()
        {
            var error = Imports.delvegen_last_error();
            if (error->status == DelvegenStatus.BadArgument)
                return new ArgumentException(Text(error->message));
            return new DelvegenException(error);
        }
    }
}
