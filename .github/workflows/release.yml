# Attaches the built site and the single file to the release of each tag that begins with "v".
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  release:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      # The same as in pages.yml.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      # With no TIDETABLE_URL, so that the files work at whatever address they are put.
      - run: ./x build
      - run: zip -r ../tidetable-site.zip .
        working-directory: dist
      # A release that was published on GitHub's own page is there before its tag is.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" tidetable-site.zip dist/tidetable.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
