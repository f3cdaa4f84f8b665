#!/bin/bash
# Builds the Unity package as a tarball in target/unity, and prints its path.
#
#     package.sh [LIBRARY...]
#
# Each LIBRARY is a libdelvegen_c.so, a delvegen_c.dll or a libdelvegen_c.dylib. With none, this builds the one for
# this machine.
set -euo pipefail
shopt -s nullglob
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)

if [ $# = 0 ]; then
  cargo build --release -p delvegen-c --manifest-path "$root/Cargo.toml" --target-dir "$root/target"
  set -- "$root"/target/release/*delvegen_c.{so,dll,dylib}
fi

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cp -R "$here/package" "$root"/LICENSE* "$stage"
mkdir "$stage/package/Runtime/Plugins"
cp "$@" "$stage/package/Runtime/Plugins"
cd "$stage/package"
for licence in ../LICENSE*; do mv "$licence" .; done

# plugin EDITOR_OS PLAYER CPU: lets only the editor and the player of one system load a library.
plugin() {
  cat <<END
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: $3
        DefaultValueInitialized: true
        OS: $1
  - first:
      Standalone: $2
    second:
      enabled: 1
      settings:
        CPU: $3
END
}

# Unity ignores a package's file that has no .meta. Scenes refer to a script by its GUID, which comes from its path:
# so never move a component's file.
meta() {
  echo "fileFormatVersion: 2"
  echo "guid: $(printf 'com.delvegen.dungeons/%s' "$1" | git hash-object --stdin | cut -c 1-32)"
  case $1 in
    *.so) plugin Linux Linux64 x86_64 ;;
    *.dll) plugin Windows Win64 x86_64 ;;
    *.dylib) plugin OSX OSXUniversal AnyCPU ;;
    *) [ -f "$1" ] || echo "folderAsset: yes" ;;
  esac
}

paths=$(find . -mindepth 1 ! -name '*~')
while read -r path; do meta "${path#./}" >"$path.meta"; done <<<"$paths"

version=$(sed -n 's/^  "version": "\(.*\)",/\1/p' package.json)
tarball=$root/target/unity/com.delvegen.dungeons-$version.tgz
mkdir -p "$root/target/unity"
COPYFILE_DISABLE=1 tar -czf - -C "$stage" package >"$tarball"
echo "$tarball"
