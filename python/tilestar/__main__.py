"""The `tilestar` command."""

import sys

from ._native import run_command


def main() -> None:
    sys.exit(run_command(["tilestar", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
