#!/bin/bash
# Builds the extension for this system, and puts it in project/addons/delvegen.
# Usage: build.sh [--debug]
set -euo pipefail
cd "$(dirname "$0")"

case "${1:-}" in
  "") profile=release folder=release ;;
  --debug) profile=dev folder=debug ;;
  *) echo "usage: build.sh [--debug]" >&2 && exit 2 ;;
esac
cargo build --profile "$profile"

mkdir -p project/addons/delvegen/bin
for name in libdelvegen_godot.so libdelvegen_godot.dylib delvegen_godot.dll; do
  library=${CARGO_TARGET_DIR:-target}/$folder/$name
  # Unlike cp, install makes a new file, so an open editor keeps its old one whole.
  [ ! -f "$library" ] || install "$library" project/addons/delvegen/bin/
done
