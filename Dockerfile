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
ARG UV_NO_CACHE=1
# The user cannot write bytecode, so every pod would otherwise compile what it imports.
ARG UV_COMPILE_BYTECODE=1
WORKDIR /opt/project

# The lock also holds development tools: as constraints, it gives versions and installs nothing.
COPY pyproject.toml requirements.lock ./
RUN python -m venv "$VIRTUAL_ENV" \
    && pip install --no-cache-dir uv==0.14.0 \
    && uv pip install --requirements pyproject.toml --extra server --constraints requirements.lock

# The two faiss packages provide the same module.
ARG VARIANT=gpu
COPY requirements-gpu.lock ./
RUN case "$VARIANT" in \
        cpu) ;; \
        gpu) uv pip uninstall faiss-cpu \
            && uv pip install --requirements requirements-gpu.lock --constraints requirements.lock ;; \
        *) echo "VARIANT must be gpu or cpu" >&2; exit 1 ;; \
    esac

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
