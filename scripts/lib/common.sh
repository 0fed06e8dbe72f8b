# What the scripts share. Source it; it changes to the project's root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TARGET=${CARGO_TARGET_DIR:-$PWD/target}
# Tools that the scripts install for themselves.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/quadrille

TO_BUILD=(build-essential pkg-config libasound2-dev libwayland-dev libxkbcommon-dev)
TO_RUN=(libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers)

has() { command -v "$1" >/dev/null; }

fail() {
    echo "$0: $*" >&2
    exit 1
}

# Installs the Debian packages that are missing. On another Linux, names them.
need_packages() {
    [[ $(uname) == Linux ]] || return 0
    if ! has apt-get; then
        echo "This needs your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2
}

# Puts a Rust that can build for a target first on the PATH.
need_rust_for() {
    local own=$TOOLS/rust-$1
    [[ -d $(rustc --print sysroot)/lib/rustlib/$1 ]] && return
    if [[ ! -x $own/bin/cargo ]]; then
        has rustup && rustup target add "$1" && return
        has micromamba || fail "Rust's $1 target is missing. Install rustup or micromamba, and run this again."
        micromamba create --yes --quiet --prefix "$own" --channel conda-forge rust=1.96.0 "rust-std-$1=1.96.0"
    fi
    export PATH=$own/bin:$PATH
}

# Puts a program on the PATH, from conda-forge if it is missing.
need_program() {
    local own=$TOOLS/$1
    export PATH=$PATH:$own/bin
    has "$1" && return
    has micromamba || fail "Install $1 or micromamba, and run this again."
    micromamba create --yes --quiet --prefix "$own" --channel conda-forge "$1"
}

locked_version() {
    grep -A1 "^name = \"$1\"$" Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p'
}

has cargo || fail "Rust is missing. Install it from https://rustup.rs, and run this again."
