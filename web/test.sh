#!/usr/bin/env bash
# Checks the page's format, lints and types, and tests its main journeys in Chromium. Needs Node.js 20.
set -euo pipefail
cd "$(dirname "$0")"

if [[ -z ${CHROMIUM:-} ]] && ! command -v chromium >/dev/null; then
  sudo=$([[ $(id -u) == 0 ]] || echo sudo)
  $sudo apt-get update -qq
  $sudo apt-get install -y -qq chromium >/dev/null
fi
npm ci --no-audit --no-fund
npm run lint
npm run types
cargo build --locked
npm test
