name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/occlusion-lab
            ~/.cargo/registry
            target
          key: build-${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: build-${{ runner.os }}-
      - run: npm run build
      - name: Gather the page, the script and their notices
        run: |
          mkdir site
          cp dist/index.html dist/occlusion-lab.js dist/NOTICES.txt LICENSE site
          cp faces/README.md site/FACES.md
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  pages:
    # By default only the main branch may deploy to Pages, and a release runs on its tag.
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: site
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: |
          mv index.html occlusion-lab.html
          gh release upload "$TAG" --clobber -- *
