#!/bin/bash
# Compares C#, on .NET and on Mono, with the same calls in Rust. It needs Linux, cargo, dotnet and mono.
set -euo pipefail
cd "$(dirname "$0")/../../.."

cargo build -q --release -p delvegen-c --lib --examples
dotnet build bindings/unity/bench -c Release -v quiet --nologo --disable-build-servers >&2
# Otherwise glibc hands a big map's pages back after each dungeon in some processes and not in others.
export MALLOC_TRIM_THRESHOLD_=268435456 MALLOC_MMAP_THRESHOLD_=33554432
for runtime in dotnet mono; do
  $runtime target/dotnet/bin/Bench/release/Bench.dll "$PWD/target/release/examples/rust_peer"
done
