name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 22, 24]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - run: npm test

  browsers:
    runs-on: ubuntu-latest
    # As root on Debian, the script installs Firefox and WebKit itself.
    container: node:24-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: npm run test:browsers

  # Runs when the workflow is started by hand, once Pages is set to deploy from GitHub Actions.
  publish-site:
    if: github.event_name == 'workflow_dispatch'
    needs: [test, browsers]
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm run build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: apps/web/dist
      - id: deploy
        uses: actions/deploy-pages@v5
