# Publishes this repository's own Pointman site, with every pack and weapon list in packs/.
# docs/packs.md has the steps to turn it on.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# A later push waits, so that a site is never half replaced.
concurrency:
  group: pages

jobs:
  build:
    if: github.event.repository.has_pages
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: |
          shopt -s nullglob nocaseglob
          packs=()
          for file in packs/*.toml packs/*.csv; do
            packs+=(--pack "$file")
          done
          python build.py build --site "$ADDRESS" "${packs[@]}"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
