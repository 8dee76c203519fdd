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
  version:
    runs-on: ubuntu-24.04
    outputs:
      version: ${{ steps.names.outputs.version }}
      registry: ${{ steps.names.outputs.registry }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: names
        run: |
          version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version."
            exit 1
          fi
          echo "version=$version" >>"$GITHUB_OUTPUT"
          echo "registry=ghcr.io/${GITHUB_REPOSITORY_OWNER,,}" >>"$GITHUB_OUTPUT"

  ci:
    needs: version
    uses: ./.github/workflows/ci.yaml

  plugin:
    needs: version
    strategy:
      matrix:
        # Linux takes musl, because a static glibc crashes in the host's NSS modules when it looks up a name.
        include:
          - {platform: linux_amd64, runner: ubuntu-24.04, target: x86_64-unknown-linux-musl, static: true}
          - {platform: linux_arm64, runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, static: true}
          - {platform: darwin_amd64, runner: macos-15, target: x86_64-apple-darwin, static: false}
          - {platform: darwin_arm64, runner: macos-15, target: aarch64-apple-darwin, static: false}
          - {platform: windows_amd64, runner: windows-2025, target: x86_64-pc-windows-msvc, static: true}
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      PLATFORM: ${{ matrix.platform }}
      RUSTFLAGS: ${{ matrix.static && '-C target-feature=+crt-static' || '' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET"
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends musl-tools libnss-myhostname
          echo "CC_${TARGET//-/_}=musl-gcc" >>"$GITHUB_ENV"
      - run: cargo +1.95 build --release --locked --target "$TARGET" --bin kubectl-diagnose
      - run: .github/scripts/pack-plugin "$GITHUB_REF_NAME" "$PLATFORM" "target/$TARGET/release" dist
      - if: runner.os == 'Linux'
        run: sudo .github/scripts/check-plugin dist/*.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: plugin-${{ matrix.platform }}
          path: dist/*
          if-no-files-found: error

  # Nothing is published until everything has been built and tested.
  publish:
    needs: [version, ci, plugin]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      VERSION: ${{ needs.version.outputs.version }}
      REGISTRY: ${{ needs.version.outputs.registry }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          pattern: plugin-*
          merge-multiple: true
          path: dist
      - uses: azure/setup-helm@v4
      - run: .github/scripts/pack-release "$GITHUB_REF_NAME" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$REGISTRY/poddiagnosis" dist
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - uses: docker/build-push-action@v6
        with:
          context: .
          platforms: linux/amd64,linux/arm64
          push: true
          tags: ${{ env.REGISTRY }}/poddiagnosis:${{ env.VERSION }}
          labels: |
            org.opencontainers.image.source=${{ github.server_url }}/${{ github.repository }}
            org.opencontainers.image.revision=${{ github.sha }}
            org.opencontainers.image.version=${{ env.VERSION }}
      - run: helm push "dist/poddiagnosis-$VERSION.tgz" "oci://$REGISTRY/charts"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
