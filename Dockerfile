# One image for the command line, the Kubeflow components and the MLflow server.
# docs/kubernetes.md explains the build arguments.
FROM python:3.11-slim-bookworm

# torch.compile builds C and C++ when it runs; Triton and the CUDA libraries come with torch.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends g++ git \
    && rm -rf /var/lib/apt/lists/*

ENV VIRTUAL_ENV=/opt/venv
ENV PATH=$VIRTUAL_ENV/bin:$PATH
ARG UV_PYTHON=$VIRTUAL_ENV/bin/python
ARG UV_NO_CACHE=1
# The user cannot write bytecode, so every pod would otherwise compile what it imports.
ARG UV_COMPILE_BYTECODE=1
WORKDIR /opt/project

# PyPI's torch needs gigabytes of CUDA libraries, so the CPU variant takes conda-forge's.
# The lock also holds development tools: as constraints, it gives versions and installs nothing.
ARG VARIANT=gpu
COPY --from=mambaorg/micromamba:2.3.2 /bin/micromamba /opt/tools/
COPY pyproject.toml requirements.lock requirements-gpu.lock ./
RUN case "$VARIANT" in \
        gpu) python -m venv "$VIRTUAL_ENV" && cp requirements.lock constraints.txt ;; \
        cpu) /opt/tools/micromamba create --yes --quiet --root-prefix /opt/tools/conda \
                --prefix "$VIRTUAL_ENV" --override-channels --channel conda-forge \
                python=3.11 pip pytorch-cpu=2.13 torchvision=0.28 \
            && rm -r /opt/tools/conda \
            && grep -vE '^torch(vision)?==' requirements.lock > constraints.txt ;; \
        *) echo "VARIANT must be gpu or cpu" >&2; exit 1 ;; \
    esac \
    && pip install --no-cache-dir uv==0.14.0 \
    && uv pip install --requirements pyproject.toml --extra server --constraints constraints.txt

# The two faiss packages provide the same module.
RUN if [ "$VARIANT" = gpu ]; then \
        uv pip uninstall faiss-cpu \
        && uv pip install --requirements requirements-gpu.lock --constraints requirements.lock; \
    fi

COPY README.md LICENSE ./
COPY src src
RUN uv pip install --no-deps .

# Group 0 may write too, for clusters that give pods a uid of their own choosing.
RUN useradd --uid 10001 --gid 0 --no-log-init --no-create-home curriculum \
    && install --directory --owner 10001 --group 0 --mode 775 /home/curriculum /weights
USER 10001
WORKDIR /home/curriculum
# USER names torch's compile cache. Some clusters mount the NVIDIA driver in LD_LIBRARY_PATH.
ENV HOME=/home/curriculum \
    USER=curriculum \
    HF_HOME=/weights/huggingface \
    TORCH_HOME=/weights/torch \
    LD_LIBRARY_PATH=/usr/local/nvidia/lib64 \
    PYTHONUNBUFFERED=1 \
    MLFLOW_DISABLE_TELEMETRY=true \
    DVC_NO_ANALYTICS=1

ARG WEIGHTS=""
RUN for preset in $WEIGHTS; do curriculum weights --preset "$preset" || exit; done \
    && chmod -R g=u /weights /home/curriculum

ARG OFFLINE=0
ENV HF_HUB_OFFLINE=$OFFLINE

ENTRYPOINT ["curriculum"]
CMD ["--help"]
