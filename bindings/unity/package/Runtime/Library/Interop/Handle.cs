#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Delvegen.Interop
{
    /// <summary>Owns a native object, and frees it once: when disposed of, or else when collected.</summary>
    internal sealed unsafe class Handle<T> : SafeHandle where T : unmanaged
    {
        readonly Action<IntPtr> free;

        /// <summary>Takes a call's result, and throws its error if that is null.</summary>
        public Handle(T* pointer, Action<IntPtr> free) : base(IntPtr.Zero, ownsHandle: true)
        {
            this.free = free;
            SetHandle((IntPtr)Native.Check(pointer));
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Keeps the object alive until the loan ends, even if another thread disposes of it.</summary>
        public Loan Borrow() => new Loan(this);

        protected override bool ReleaseHandle()
        {
            free(handle);
            return true;
        }

        public readonly ref struct Loan
        {
            readonly Handle<T> owner;

            public Loan(Handle<T> owner)
            {
                if (owner.IsClosed)
                    throw new ObjectDisposedException(typeof(T).Name.Replace("Delvegen", "Delvegen."));
                bool added = false;
                owner.DangerousAddRef(ref added);
                this.owner = owner;
            }

            /// <summary>Null for the default loan, which stands for an argument that is left out.</summary>
            public T* Pointer => owner == null ? null : (T*)owner.DangerousGetHandle();

            public void Dispose() => owner?.DangerousRelease();
        }
    }
}
