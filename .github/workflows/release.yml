name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  wine:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends gcc-mingw-w64-x86-64-win32 wine wine64
      - run: cargo xtask test windows

  binary:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, system: linux-x86_64, binary: tostadas }
          - { runner: ubuntu-24.04-arm, system: linux-arm64, binary: tostadas }
          - { runner: macos-15-intel, system: macos-x86_64, binary: tostadas }
          - { runner: macos-15, system: macos-arm64, binary: tostadas }
          - { runner: windows-2025, system: windows-x86_64, binary: tostadas.exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      TOSTADAS_BINARY: ${{ github.workspace }}/target/dist/${{ matrix.binary }}
      NAME: tostadas-${{ github.ref_name }}-${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - if: runner.os == 'Linux'
        uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - name: Install what the static binary and the container's tests need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq buildah musl-tools
          GOBIN="$RUNNER_TEMP/bin" go install github.com/caddyserver/caddy/v2/cmd/caddy@v2.11.2
          ln -s /usr/libexec/docker/cli-plugins/docker-compose "$RUNNER_TEMP/bin"
          echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - name: Build it, and check that it needs no C runtime
        run: cargo xtask dist
      - name: Check that the tag is the version
        run: test "$("$TOSTADAS_BINARY" --version)" = "tostadas ${GITHUB_REF_NAME#v}"
      - name: Play, host and analyze with it
        working-directory: web
        run: |
          npm ci
          npx playwright install --with-deps chromium
          npm test -- tests/installed
      - name: Pack it
        run: |
          mkdir dist
          cp -R target/dist "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$NAME.zip" "$NAME"
          else
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v5
        with:
          name: release-${{ matrix.system }}
          path: dist
      - if: runner.os == 'Linux'
        run: cargo xtask test container
      - name: Start the compose file in Docker itself
        if: runner.os == 'Linux'
        working-directory: deploy
        run: |
          echo DOMAIN=localhost > .env
          docker load --input ../target/image.tar
          docker compose up --wait
          # Caddy has no health check, and may still be making its certificate.
          curl --fail --insecure --retry 10 --retry-all-errors -X POST https://localhost/api/rooms
          docker compose exec -T tostadas tostadas backup - > "$RUNNER_TEMP/backup.db"
          docker compose stop tostadas
          test "$(docker inspect --format '{{.State.ExitCode}}' tostadas-tostadas-1)" = 0
          docker compose run --rm -T tostadas restore - < "$RUNNER_TEMP/backup.db"
      - if: runner.os == 'Linux'
        uses: actions/upload-artifact@v5
        with:
          name: image-${{ matrix.system }}
          path: target/image.tar

  image:
    needs: [ci, wine, binary]
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          pattern: image-*
      - name: Publish both processors' images under one name, and put that in the compose file
        env:
          TOKEN: ${{ github.token }}
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}"
          buildah login --username "$GITHUB_ACTOR" --password-stdin ghcr.io <<< "$TOKEN"
          buildah manifest create both
          for archive in image-*/image.tar; do
            buildah manifest add both "docker-archive:$archive"
          done
          buildah manifest push --all --format v2s2 both "docker://$image"
          sed "s|image: localhost/tostadas|image: $image|" deploy/compose.yaml > compose.yaml
          grep "image: $image" compose.yaml
      - uses: actions/upload-artifact@v5
        with:
          name: release-compose
          path: compose.yaml

  draft:
    needs: image
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: release-*
          merge-multiple: true
      - run: sha256sum tostadas-* compose.yaml > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes tostadas-* compose.yaml SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
