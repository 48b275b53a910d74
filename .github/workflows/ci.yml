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

  cluster:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    env:
      IMAGE: cluster-curriculum:test
      KFP: github.com/kubeflow/pipelines/manifests/kustomize
    steps:
      - name: Free disk space
        run: xargs sudo rm -rf <<<"$UNUSED_TOOLCHAINS"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: helm/kind-action@v1
        with:
          cluster_name: curriculum
          kubeconfig: ${{ runner.temp }}/kubeconfig
      - name: Build the image, with the weights that the tests use
        run: |
          docker build --build-arg VARIANT=cpu --build-arg WEIGHTS=demo --build-arg OFFLINE=1 --tag "$IMAGE" .
          kind load docker-image --name curriculum "$IMAGE"
          docker system prune --all --force
      - name: Install Kubeflow Pipelines, and run the suite
        run: |
          export KUBECONFIG="$RUNNER_TEMP/kubeconfig"
          kubectl apply -k "$KFP/cluster-scoped-resources?ref=2.17.0"
          kubectl wait --for=condition=established crd/applications.app.k8s.io
          kubectl apply -k "$KFP/env/platform-agnostic?ref=2.17.0"
          kubectl -n kubeflow patch configmap workflow-controller-configmap --patch-file k8s/kubeflow/retries.yaml
          kubectl -n kubeflow wait --for=condition=available --timeout=20m deployment --all
          kubectl -n kubeflow port-forward --address 127.0.0.1 service/ml-pipeline-ui 8080:80 > /dev/null &
          make test-cluster CLUSTER="$KUBECONFIG" IMAGE="$IMAGE" KFP_HOST=http://127.0.0.1:8080
