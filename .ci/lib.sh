# shellcheck shell=bash
# Shared by the parts of .ci/run. Each helper uses what is installed, and installs only what is missing.

TOOLS=${DELVEGEN_TOOLS:-$HOME/.cache/delvegen-tools}
mkdir -p "$TOOLS"

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# need_apt PACKAGE...
need_apt() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# need_conda FOLDER PACKAGE...: installs conda-forge's packages in $TOOLS/FOLDER.
need_conda() {
  local prefix=$TOOLS/$1
  shift
  [ -d "$prefix/conda-meta" ] || micromamba create -q -y -p "$prefix" -c conda-forge "$@"
}

# need_rust_target TARGET: puts a Rust that can build for TARGET first on the path.
need_rust_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ] && return
  [ ! -d "$TOOLS/rust/conda-meta" ] && timeout 120 rustup target add "$1" 2>/dev/null && return
  need_conda_rust
  export PATH=$TOOLS/rust/bin:$PATH
}

# need_conda_rust: installs the oldest supported Rust, with every target, in $TOOLS/rust.
need_conda_rust() {
  need_conda rust --no-deps rust=1.94.0 \
    rust-std-{x86_64-unknown-linux-gnu,wasm32-unknown-unknown,aarch64-unknown-linux-gnu}=1.94.0
}

# need_node: puts Node 20.19 or later on the path. Debian 12's own is too old for ESLint and Vite.
need_node() {
  node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(+(a * 100 + b < 2019))' && return
  need_conda node nodejs=22
  export PATH=$TOOLS/node/bin:$PATH
}
