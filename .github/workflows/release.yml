# A tag such as v0.2.0 makes a release with the command, the wheels and the static page, and publishes
# the page on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  command:
    strategy:
      matrix:
        include:
          # The older system gives a program that runs on more distributions.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: ubuntu-22.04-arm, name: linux-aarch64 }
          - { os: macos-15, name: macos-aarch64 }
          - { os: macos-15-intel, name: macos-x86_64 }
          - { os: windows-2025, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      NAME: tilestar-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - name: Build the command, and try it
        run: |
          cargo install --locked --path . --root built --no-track
          built/bin/tilestar check 412753086 UURRDD --require-optimal
          mkdir "$NAME"
          cp built/bin/* README*.md LICENSE-* "$NAME"
      - if: runner.os != 'Windows'
        run: tar -czf "$NAME.tar.gz" "$NAME"
      - if: runner.os == 'Windows'
        run: 7z a "$NAME.zip" "$NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ env.NAME }}
          path: ${{ env.NAME }}.*

  wheel:
    strategy:
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out wheels
          manylinux: auto
      - name: Try the wheel
        shell: bash
        run: |
          pip install wheels/*.whl
          python -c "import tilestar; assert tilestar.solve('412753086').length == 6"
      - uses: actions/upload-artifact@v4
        with:
          name: release-wheel-${{ matrix.os }}
          path: wheels/*.whl

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: web/build.sh && cp dist/index.html tilestar-lab.html
      - uses: actions/upload-artifact@v4
        with:
          name: release-page
          path: tilestar-lab.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  release:
    needs: [command, wheel, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  publish-page:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
