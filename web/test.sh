#!/usr/bin/env bash
# Builds the static page, checks the format, lints and types, and runs the journeys against both forms
# of the page. Needs Node.js 20.
set -euo pipefail
cd "$(dirname "$0")"

missing=()
[[ -n ${CHROMIUM:-} ]] || command -v chromium >/dev/null || missing+=(chromium)
[[ -n ${FIREFOX:-} ]] || command -v firefox-esr >/dev/null || missing+=(firefox-esr)
if ((${#missing[@]})); then
  sudo=$([[ $(id -u) == 0 ]] || echo sudo)
  $sudo apt-get update -qq
  $sudo apt-get install -y -qq "${missing[@]}" >/dev/null
fi
npm ci --no-audit --no-fund
./build.sh
npm run lint
npm run types
cargo build --locked
npm test
PAGE=static npm test
