name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # torch with CUDA needs the disk space that these preinstalled toolchains take.
  UNUSED_TOOLCHAINS: /usr/local/lib/android /usr/local/.ghcup /usr/share/dotnet

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12"]
    steps:
      - name: Free disk space
        run: xargs sudo rm -rf <<<"$UNUSED_TOOLCHAINS"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        variant: [gpu, cpu]
    env:
      VARIANT: ${{ matrix.variant }}
    steps:
      - name: Free disk space
        run: xargs sudo rm -rf <<<"$UNUSED_TOOLCHAINS"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build --build-arg VARIANT --build-arg WEIGHTS=demo --tag cluster-curriculum .
      - name: Find the baked weights with no network
        run: >-
          docker run --rm --network none --env HF_HUB_OFFLINE=1
          cluster-curriculum weights --preset demo
      - name: Import faiss, and compile a function
        run: >-
          docker run --rm --network none --entrypoint python3 cluster-curriculum
          -c 'import faiss, torch; torch.compile(lambda x: x.sin() + 1)(torch.ones(8))'
