#!/usr/bin/env bash
# Tidetable's one command. It installs what is missing under the user's cache folder, then runs the task.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

cache=${XDG_CACHE_HOME:-$HOME/.cache}/tidetable
wasm=wasm32-unknown-unknown
trunk=0.21.14
relay=0.45.1
export PATH="$cache/conda/bin:$cache/cargo/bin:$PATH:$cache/extras/bin:$HOME/.cargo/bin"

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
lack() { printf 'x: could not install %s. Please install it, then run this again.\n' "$1" >&2; exit 1; }

# conda FOLDER PACKAGE...
conda() {
  local prefix=$cache/$1 verb=create
  shift
  has micromamba || return 1
  [ ! -d "$prefix/conda-meta" ] || verb=install
  say "Installing $* from conda-forge"
  micromamba "$verb" -q -y -p "$prefix" -c conda-forge "$@" >&2 && hash -r
}

apt_install() {
  local sudo=()
  has apt-get || return 1
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  say "Installing $* with apt-get (a minute or two)"
  "${sudo[@]}" apt-get -qq update >&2 &&
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y "$@" >/dev/null
}

# need PROGRAM CONDA_PACKAGE DEBIAN_PACKAGE BREW_FORMULA
need() {
  has "$1" || conda extras "$2" || { has brew && brew install "$4"; } || apt_install "$3" || lack "$1"
}

conda_toolchain() {
  conda conda rust=1.96.0 rust-std-$wasm=1.96.0
}

need_rust() {
  has cargo || conda_toolchain || lack "Rust (see https://rustup.rs)"
}

need_wasm_tools() {
  if ! { has rustc && [ -d "$(rustc --print target-libdir --target $wasm)" ]; }; then
    say "Adding Rust's WebAssembly target"
    { has rustup && rustup target add $wasm 2>/dev/null; } || conda_toolchain || lack "Rust with the $wasm target (see https://rustup.rs)"
  fi
  if ! has trunk && ! conda extras trunk=$trunk; then
    say "Building Trunk (several minutes, once)"
    cargo install --locked trunk --version $trunk --root "$cache/cargo" || lack Trunk
  fi
  # Trunk would fetch wasm-bindgen from GitHub, which a machine behind a package mirror cannot reach.
  export TRUNK_OFFLINE=true
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    say "Building wasm-bindgen $version (a few minutes, once)"
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$cache/cargo" || lack "wasm-bindgen $version"
  fi
}

# rust-nostr's relay, which its makers publish ready built for Python.
need_relay() {
  local env=$cache/relay-$relay
  [ ! -e "$env/installed" ] || return 0
  say "Installing the Nostr relay (nostr-sdk $relay)"
  python3 -m venv "$env" >/dev/null 2>&1 ||
    { rm -rf "$env" && conda "relay-$relay" python pip; } ||
    { apt_install python3-venv && python3 -m venv "$env"; } || lack "Python 3, with venv"
  "$env/bin/python" -m pip -q --disable-pip-version-check install "nostr-sdk==$relay" >&2 || lack "nostr-sdk $relay"
  touch "$env/installed"
}

need_test_tools() {
  need_relay
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy || lack clippy
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt || lack rustfmt
  need shellcheck shellcheck shellcheck shellcheck
  need actionlint actionlint actionlint actionlint
  need npm nodejs npm node
  if [ ! e2e/node_modules/.package-lock.json -nt e2e/package.json ]; then
    say "Installing the browser tests' packages"
    (cd e2e && npm install --no-audit --no-fund && touch node_modules/.package-lock.json) || lack "the packages in e2e/package.json"
  fi
  # The headless shell opens a page in half the time that the whole browser takes.
  if [ -z "${CHROMIUM:-}" ] && ! has chromium-headless-shell; then
    { [ "$(id -u)" = 0 ] && { apt_install chromium-headless-shell fonts-inter || apt_install chromium fonts-inter; }; } ||
      has chromium || (cd e2e && npx playwright install chromium) || lack "Chromium (or set CHROMIUM to its path)"
  fi
  # Without their glyphs, Chinese and Japanese would be measured as narrow boxes.
  if [ "$(id -u)" = 0 ] && has fc-list && [ -z "$(fc-list :lang=ja)" ]; then
    apt_install fonts-wqy-microhei || say "No font for Chinese and Japanese could be installed"
  fi
  export CHROMIUM=${CHROMIUM:-$(command -v chromium-headless-shell || command -v chromium || true)}
  if [ -z "${FIREFOX:-}" ] && ! has firefox-esr && ! has firefox; then
    { [ "$(id -u)" = 0 ] && apt_install firefox-esr; } || conda extras firefox || lack "Firefox (or set FIREFOX to its path)"
  fi
  export FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox)}
  if ! has WebKitWebDriver || ! has Xvfb; then
    if [ "$(id -u)" = 0 ] && has apt-get; then
      apt_install --no-install-recommends webkit2gtk-driver xvfb || lack "webkit2gtk-driver and xvfb"
    else
      say "The WebKit test will be skipped: it needs Linux, with WebKitWebDriver and Xvfb (Debian's webkit2gtk-driver and xvfb)"
    fi
  fi
}

gzipped() {
  local file
  for file; do gzip -9 -c "$file" | wc -c; done
}

# Everything that must arrive before a game can start, with the largest game and the largest language.
report_size() {
  local part games=() direct total budget=450
  for part in dist/*_bg.*.wasm; do [[ $part =~ \.(bots|extras|home|online)\.wasm$ ]] || games+=("$part"); done
  direct=$(($(gzipped dist/index.html dist/styles-*.css dist/*-*[0-9a-f].js dist/*_bg.wasm | paste -sd+ -) +
    $(gzipped "${games[@]}" | sort -n | tail -1) + $(gzipped dist/locales/*.ftl | sort -n | tail -1)))
  total=$((direct + $(gzipped dist/*_bg.home.wasm)))
  echo "To load before a game starts: $(((total + 999) / 1000)) KB gzipped, of a budget of $budget KB." \
    "An address that names its game skips the home screen, and needs $(((direct + 999) / 1000)) KB."
  [ "$total" -le $((budget * 1000)) ]
}

build() {
  need_wasm_tools
  say "Building dist/ (a few minutes the first time)"
  trunk build --release
  report_size
}

run_tests() {
  need_wasm_tools
  need_test_tools
  say "Formatting and lints"
  cargo fmt --all --check
  cargo clippy --workspace --all-targets -- -D warnings
  cargo clippy -p tidetable --all-targets --target $wasm -- -D warnings
  shellcheck x .ci/run
  actionlint .github/workflows/*
  (cd e2e && npm run --silent lint)
  say "Rust tests"
  cargo test --workspace --exclude tidetable-finish
  # Apart, it has the features that Trunk's hook builds it with, so its minifiers are compiled once.
  cargo test -p tidetable-finish
  build
  say "Browser tests"
  (cd e2e && npx playwright test)
}

arena() {
  say "arena $*"
  cargo run -q --profile arena -p tidetable-arena --bin arena -- "$@"
}

bench_strength() {
  local rivals
  for rivals in thumb thumb,thumb,thumb plunger,plunger,plunger grabber,grabber,grabber grabber,plunger,thumb \
    medium easy,easy medium,easy,saboteur; do
    arena deep-sea --seats "hard,$rivals"
  done
  arena deep-sea --seats hard,challenger --games 2000
  arena deep-sea --seats hard,challenger,challenger,challenger
  arena deep-sea --seats hard,challenger,challenger,challenger --seed 2
  arena best-response --games 2000
}

bench() {
  case ${1:-} in
    strength) need_rust && bench_strength ;;
    chances) need_rust && arena chances deep-sea --games 600 && arena chances spill --games 500 ;;
    review)
      need_rust && arena review deep-sea --seats hard,medium,easy,random --games 200 &&
        arena review spill --seats hard,hard,medium,medium --games 100
      ;;
    arrival | browser | lighthouse | online | taps) need_test_tools && build && node "e2e/bench/$1.js" "${@:2}" ;;
    *) need_rust && cargo bench --profile arena -p tidetable-bots "$@" ;;
  esac
}

task=${1:-help}
[ $# = 0 ] || shift
case $task in
  serve)
    need_wasm_tools
    say "Building (a few minutes the first time), then serving at http://127.0.0.1:${PORT:-8080}/"
    exec trunk serve --release --port "${PORT:-8080}" "$@"
    ;;
  build) build ;;
  test) run_tests ;;
  arena) need_rust && exec cargo run --profile arena -p tidetable-arena --bin arena -- "$@" ;;
  relay) need_relay && exec "$cache/relay-$relay/bin/python" tools/relay.py ;;
  bench) bench "$@" ;;
  *)
    cat <<USAGE
usage: ./x TASK
  serve   build and serve the app (PORT=8080)
  build   write dist/ and print its size (TIDETABLE_URL=the address that links should use)
  test    run every lint and test
  arena   play bots against each other (./x arena --help)
  relay   run a Nostr relay for online games (PORT=7777, ADDRESS=127.0.0.1)
  bench   time the rules and the bots, or measure one of these:
          in a browser: arrival, browser, lighthouse, online, taps
          in the arena: chances, review, strength
USAGE
    [ "$task" = help ] || [ "$task" = --help ]
    ;;
esac
