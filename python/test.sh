#!/usr/bin/env bash
# Builds the wheel, installs it in an environment of its own, and checks it there. Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."

environment=target/python
[[ -x $environment/bin/python ]] || python3 -m venv $environment
source $environment/bin/activate
pip install --quiet 'pip>=25.1'
pip install --quiet --group test

ruff check
ruff format --check
rm -rf target/wheels
# The tests' profile compiles sooner. PROFILE=release checks the wheel that users get.
maturin build --quiet --profile "${PROFILE:-dev}" --out target/wheels
wheel=$(echo target/wheels/*.whl)
pip install --quiet "$wheel[dask]"
pip install --quiet --force-reinstall --no-deps "$wheel"
mypy
python -m mypy.stubtest tilestar._native
pytest "$@"
