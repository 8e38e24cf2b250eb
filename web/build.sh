#!/usr/bin/env bash
# Writes dist/index.html: the whole lab in one file. Needs Rust and Node.js 20, and installs the rest.
set -euo pipefail
cd "$(dirname "$0")/.."

need() {
  command -v "$1" >/dev/null || { echo "This needs $1, which is missing. Get it from $2." >&2; exit 1; }
}
need cargo https://rustup.rs
need npm https://nodejs.org

target=wasm32-unknown-unknown
work=target/web
source .ci/rust-target
use_rust_target $target

# The program that writes the JavaScript bindings must have the version of the library.
version=$(cargo pkgid --locked wasm-bindgen | sed 's/.*@//')
cargo install wasm-bindgen-cli --quiet --locked --debug --version "$version" --bin wasm-bindgen --root $work/tools

# Every browser since 2023 has WebAssembly's vector instructions. With a cap on its memory, work that
# wants too much fails with a message, before a phone ends the whole page.
RUSTFLAGS='-C target-feature=+simd128' \
  cargo rustc --locked --package tilestar-wasm --profile web --target $target --target-dir $work \
  -- -C link-arg=--max-memory=$((512 << 20))
$work/tools/bin/wasm-bindgen --target web --omit-default-module-path --remove-name-section --out-dir $work/bindings \
  $work/$target/web/tilestar_wasm.wasm

cd web
[[ -d node_modules/esbuild ]] || npm ci --no-audit --no-fund
node static/bundle.js
