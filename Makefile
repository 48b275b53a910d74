PYTHON ?= python3
BIN := .venv/bin

export AWS_EC2_METADATA_DISABLED ?= true
export MLFLOW_DISABLE_TELEMETRY ?= true
export DVC_NO_ANALYTICS ?= 1

CLUSTER_OPTIONS = --kubeconfig="$(abspath $(CLUSTER))" --image="$(IMAGE)" \
	--weights-claim="$(WEIGHTS_CLAIM)" \
	$(if $(filter command,$(origin KFP_HOST)),--kfp-host="$(KFP_HOST)")

.PHONY: setup demo test test-services test-cluster lint bench findings findings-models generated lock

setup: .venv/installed

demo: setup
	$(BIN)/curriculum demo

test: setup
	OMP_NUM_THREADS=1 $(BIN)/pytest -m "not services and not slow" -n auto --maxprocesses 4 --dist loadfile

test-services: setup
	.ci/install-services
	OMP_NUM_THREADS=1 $(BIN)/pytest -m "services or slow" -n 2 --dist loadfile

# CLUSTER and KFP_HOST count only on make's own command line, and never from the environment.
test-cluster: setup
	$(if $(filter command,$(origin CLUSTER)),,$(error Give CLUSTER=KUBECONFIG IMAGE=NAME [KFP_HOST=URL]))
	.ci/install-services
	$(BIN)/pytest tests/cluster/test_deployment.py $(CLUSTER_OPTIONS)
	$(BIN)/pytest tests/cluster --ignore tests/cluster/test_deployment.py -n 2 --dist loadfile \
		$(CLUSTER_OPTIONS)

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: setup
	$(BIN)/python -m benchmarks $(ARGS)

findings: setup
	$(BIN)/python -m findings $(or $(ARGS),--preset demo)

findings-models: setup
	$(BIN)/python -m findings.models $(ARGS)

generated: setup
	$(BIN)/python -m cluster_curriculum.steps.table
	$(BIN)/curriculum params --preset demo > params.yaml
	$(BIN)/curriculum dvc > dvc.yaml
	$(BIN)/python -m pipelines compile

lock: setup
	$(BIN)/uv pip compile pyproject.toml --all-extras --group dev --group bench --universal \
		--python-version 3.11 --no-header --no-annotate --quiet -o requirements.lock
	echo faiss-gpu | $(BIN)/uv pip compile - -c requirements.lock --no-header --no-annotate --quiet \
		--python-platform x86_64-manylinux_2_28 --no-emit-package numpy --no-emit-package packaging \
		-o requirements-gpu.lock

.venv/installed: pyproject.toml requirements.lock
	test -x $(BIN)/uv || ($(PYTHON) -m venv .venv && $(BIN)/pip install --quiet uv)
	$(BIN)/uv pip install --python $(BIN)/python --quiet --compile-bytecode --no-deps \
		-r requirements.lock -e .
	touch $@
