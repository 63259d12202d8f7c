name: Site

on:
  release:
    types: [released]
  workflow_dispatch:
    inputs:
      tag:
        description: The release to publish, if not this branch as it is

permissions:
  contents: read

concurrency: site

jobs:
  # A release runs on its tag, and the environment github-pages takes only the default branch.
  restart:
    if: github.event_name == 'release'
    runs-on: ubuntu-24.04
    permissions:
      actions: write
    steps:
      - run: gh workflow run site.yml --ref "$BRANCH" --raw-field tag="$GITHUB_REF_NAME"
        env:
          BRANCH: ${{ github.event.repository.default_branch }}
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  build:
    if: github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ inputs.tag }}
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: cargo xtask test offline
      - id: pages
        uses: actions/configure-pages@v5
      - run: cargo xtask site --url "$SITE_URL" ${ROOMS_SERVER:+--server "$ROOMS_SERVER"}
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          # A repository variable. Without it the site offers no rooms.
          ROOMS_SERVER: ${{ vars.ROOMS_SERVER }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
