# shellcheck shell=bash
# Finds or installs what the scripts need. Tools go in the user's cache, so every clone shares them.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
WASM_SPLIT_VERSION=0.2.4
WASM_TARGET=wasm32-unknown-unknown
TOOLS=${TRIPTYCH_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/triptych}
PATH=$TOOLS/bin:$PATH

# Progress goes to standard error, which leaves standard output to forge.
step() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }

is_at_least() {
  local program=$1 least=$2 version
  version=$("$program" --version 2>/dev/null | cut -d' ' -f2)
  [[ -n $version ]] && printf '%s\n' "$least" "$version" | sort -V -C
}

rust_is_recent() { is_at_least rustc "$RUST_VERSION"; }

rust_has_wasm() {
  [[ -d $(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null) ]]
}

# Installs conda-forge packages into a folder of the tool cache.
conda_install() {
  local folder=$1
  shift
  have micromamba || return 1
  step "Installing $* with micromamba"
  micromamba create --yes --quiet --prefix "$TOOLS/$folder" --channel conda-forge "$@" >&2
}

use_conda_rust() {
  [[ -x $TOOLS/conda/bin/rustc ]] && PATH=$TOOLS/conda/bin:$PATH && rust_is_recent
}

use_rustup_rust() {
  have rustup || return 1
  if ! rust_is_recent; then
    if ! rustup toolchain list | grep -q "^$RUST_VERSION"; then
      step "Installing Rust $RUST_VERSION with rustup"
      rustup toolchain install "$RUST_VERSION" --profile minimal --no-self-update \
        --component clippy,rustfmt >&2 || return 1
    fi
    export RUSTUP_TOOLCHAIN=$RUST_VERSION
  fi
  step "Checking for the $WASM_TARGET target"
  rust_has_wasm || rustup target add "$WASM_TARGET" >&2
}

install_conda_rust() {
  conda_install conda "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" && use_conda_rust
}

need_rust() {
  use_conda_rust || { rust_is_recent && rust_has_wasm; } || use_rustup_rust || install_conda_rust ||
    fail "Rust $RUST_VERSION or later with the $WASM_TARGET target is needed." \
      "Install rustup (https://rustup.rs) or micromamba, and run this again."
}

need_trunk() {
  PATH=$TOOLS/trunk/bin:$PATH
  is_at_least trunk "$TRUNK_VERSION" && return
  if ! conda_install trunk "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION"; then
    step "Installing Trunk $TRUNK_VERSION (several minutes, once)"
    cargo install --locked --force --root "$TOOLS/trunk" trunk --version "$TRUNK_VERSION" >&2
  fi
  # The shell remembers where it found the older one.
  hash -r
}

# Trunk's offline mode, which a user may have turned on, keeps Cargo from fetching them itself.
need_crates() {
  cargo fetch --locked --offline 2>/dev/null || {
    step "Downloading crates"
    cargo fetch --locked >&2
  }
}

# Installs a program from crates.io, in a folder named for its version.
need_crate_program() {
  local program=$1 crate=$2 version=$3
  shift 3
  local root=$TOOLS/${program%-cli}-$version
  if [[ ! -x $root/bin/$program ]]; then
    step "Installing $program $version (a few minutes, once)"
    # A debug build installs in a third of the time, and is fast enough.
    cargo install --debug --root "$root" "$crate" --version "$version" --bin "$program" "$@" >&2
  fi
  PATH=$root/bin:$PATH
}

# The program is split outside Trunk, which therefore cannot be left to download these.
need_wasm_tools() {
  local bindgen
  bindgen=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | tail -n1 | cut -d'"' -f2)
  need_crate_program wasm-bindgen wasm-bindgen-cli "$bindgen"
  need_crate_program wasm-split-cli wasm_split_cli_support "$WASM_SPLIT_VERSION" --features build-binary
  PATH=$TOOLS/binaryen/bin:$TOOLS/binaryen/node_modules/.bin:$PATH
  [[ $(command -v wasm-opt) == "$TOOLS"/* ]] || conda_install binaryen "binaryen=$BINARYEN_VERSION" || {
    step "Installing Binaryen $BINARYEN_VERSION"
    npm install --prefix "$TOOLS/binaryen" --no-audit --no-fund "binaryen@$BINARYEN_VERSION" >&2
  }
}

need_node_packages() {
  if ! have node || (($(node -p 'parseInt(process.versions.node)') < 20)); then
    fail "Node.js 20 or later is needed. Install it from https://nodejs.org, and run this again."
  fi
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    step "Installing Node packages"
    npm ci --ignore-scripts --no-audit --no-fund >&2
    cp package-lock.json node_modules/.installed-lock
  fi
}

# Panic messages name source files, which would put the builder's home folder in the site.
hide_home_folder() {
  local crates=${CARGO_HOME:-$HOME/.cargo}/registry/src rust
  rust=$(rustc --print sysroot)
  # Cargo splits this variable at spaces.
  [[ $crates$rust == *' '* ]] || export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="\
    --remap-path-prefix=$crates=crates --remap-path-prefix=$rust=rust"
}

need_site_tools() {
  need_rust
  # These would replace the flags in .cargo/config.toml.
  unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
  hide_home_folder
  need_crates
  need_trunk
  need_node_packages
  need_wasm_tools
}

# Installs Debian packages, where that needs no password.
install_packages() {
  local as_root=()
  have apt-get || return 1
  ((EUID == 0)) || { sudo -n true 2>/dev/null && as_root=(sudo); } || return 1
  step "Installing $*"
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

need_chromium() {
  [[ -n ${CHROMIUM:-} ]] || have chromium || have chromium-browser || have google-chrome ||
    install_packages chromium chromium-headless-shell || install_packages chromium ||
    npx playwright install chromium >&2 ||
    fail "The browser tests need Chromium. Install it, or set CHROMIUM to its path."
}

need_shellcheck() {
  PATH=$PATH:$TOOLS/shellcheck/bin
  have shellcheck || install_packages shellcheck || { have brew && brew install shellcheck; } ||
    conda_install shellcheck shellcheck ||
    fail "The checks need ShellCheck. Install it from https://www.shellcheck.net."
}

# Debian keeps it among the games. Without it, the tests that need it are reported as ignored.
want_stockfish() {
  PATH=$PATH:/usr/games
  have stockfish || install_packages stockfish || true
}

# Outside CI, the smoke test of a browser that cannot be installed is skipped, and says so.
want_other_browsers() {
  have firefox-esr || have firefox || install_packages firefox-esr || true
  { have WebKitWebDriver && have xvfb-run; } || install_packages webkit2gtk-driver xvfb xauth || true
}
