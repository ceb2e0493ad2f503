# shellcheck shell=bash
# Finds or installs what the other scripts need. They source this file.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Outside the checkout, so that a fresh clone reuses it.
tools=${SAMEDOKU_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/samedoku/tools}
wasm_target=wasm32-unknown-unknown
trunk_version=0.21.14
geckodriver_version=0.37.1
trunk_flags=()
# Last, so that the machine's own programs come first.
PATH=$PATH:$tools/bin

has() { command -v "$1" >/dev/null; }
say() { echo "== $*" >&2; }
fail() {
  echo "$*" >&2
  exit 1
}

# Runs a command with the Rust that can build wasm.
with_wasm() { PATH=$tools/bin:$PATH "$@"; }

run_trunk() { with_wasm trunk "$@" ${trunk_flags[@]+"${trunk_flags[@]}"}; }

has_wasm_target() { has rustc && [[ -d $(rustc --print sysroot)/lib/rustlib/$wasm_target ]]; }

# Cargo would say so only after Trunk and its helpers are built.
refuse_old_rust() {
  local least found
  least=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  found=$(rustc --version 2>/dev/null | cut -d ' ' -f 2) || return 0
  printf '%s\n' "$least" "$found" | sort -V -C ||
    fail "Samedoku needs Rust $least or later, and this is $found. Run \"rustup update stable\", then run this again."
}

# Trunk fetches its helpers from GitHub, which not every machine can reach. So where the machine
# has no Trunk of its own, conda-forge comes before rustup: it has them all, ready built.
need_wasm_tools() {
  if [[ ! -x $tools/bin/wasm-opt ]]; then
    if { has trunk && has_wasm_target; } || ! has micromamba; then
      refuse_old_rust
      need_rustup_tools
      return
    fi
    say "Installing Rust, Trunk and Binaryen in $tools"
    micromamba create --yes --quiet --prefix "$tools" --channel conda-forge \
      rust=1.96.0 rust-std-$wasm_target=1.96.0 trunk=$trunk_version binaryen
  fi
  need_wasm_bindgen
  with_wasm cargo fetch --locked --quiet
  trunk_flags=(--offline)
}

need_rustup_tools() {
  has_wasm_target || { has rustup && rustup target add $wasm_target; } ||
    fail "Samedoku needs Rust with its wasm target. Install rustup (https://rustup.rs) or micromamba, then run this again."
  # Trunk's libdeflate has AVX-512 code that GCC 16 refuses. These flags leave it out.
  local lacks=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  has trunk || CFLAGS="${CFLAGS:-} ${lacks}_VPCLMULQDQ ${lacks}_AVX512VNNI" \
    cargo install trunk --version $trunk_version --locked --root "$tools"
  # Without a version Trunk takes any wasm-opt from the PATH, and an old one corrupts the workers.
  export TRUNK_TOOLS_WASM_OPT=${TRUNK_TOOLS_WASM_OPT:-version_121}
}

# The program must match the crate in Cargo.lock exactly.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [[ $("$tools/bin/wasm-bindgen" --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    say "Building wasm-bindgen $version, once"
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli --quiet --force \
      --version "$version" --bin wasm-bindgen --root "$tools"
  fi
}

# Installs a Debian package, where that needs no password.
install_package() {
  local as_root=()
  has apt-get || return 1
  if [[ $(id -u) != 0 ]]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo)
  fi
  say "Installing $1"
  ${as_root[@]+"${as_root[@]}"} sh -c "apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends $1" >/dev/null
}

# Prints the path of the first of these programs that exists.
first_of() {
  local name
  for name; do command -v "$name" && return; done
  return 1
}

need_node_packages() {
  has npm || install_package npm || fail "The browser tests need Node.js 20 or later."
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

need_chromium() {
  need_node_packages
  local names=("${SAMEDOKU_CHROMIUM:-chromium}" chromium-browser google-chrome)
  if first_of "${names[@]}" >/dev/null || install_package "chromium fonts-liberation"; then
    SAMEDOKU_CHROMIUM=$(first_of "${names[@]}")
    export SAMEDOKU_CHROMIUM
  else
    npx playwright install chromium
  fi
}

need_firefox() {
  local names=("${SAMEDOKU_FIREFOX:-firefox}" firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox)
  first_of "${names[@]}" >/dev/null || install_package firefox-esr ||
    fail "One test needs Firefox. Install it, or give its path in SAMEDOKU_FIREFOX."
  SAMEDOKU_FIREFOX=$(first_of "${names[@]}")
  export SAMEDOKU_FIREFOX
  if ! has geckodriver; then
    say "Building geckodriver $geckodriver_version, once"
    cargo install geckodriver --quiet --debug --locked --version $geckodriver_version --root "$tools"
  fi
}

need_webkit() {
  { has WebKitWebDriver && has Xvfb; } || install_package "webkit2gtk-driver xvfb" ||
    say "WebKitGTK's driver and Xvfb are not at hand, so the test in WebKit is skipped"
}

need_shellcheck() {
  has shellcheck || install_package shellcheck || fail "The checks need shellcheck. Install it and run this again."
}
