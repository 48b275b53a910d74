# MLflow on PostgreSQL. Apply an overlay, which adds the object store.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - postgres.yaml
  - mlflow.yaml
configMapGenerator:
  - name: mlflow
    namespace: curriculum
    literals:
      - AWS_DEFAULT_REGION=us-east-1
      - MLFLOW_DISABLE_TELEMETRY=true
      - MLFLOW_MODEL_CATALOG_URI=
      - MLFLOW_SERVER_ENABLE_JOB_EXECUTION=false
  # Pipeline pods ask for this one by name.
  - name: curriculum
    namespace: kubeflow
    options:
      disableNameSuffixHash: true
    literals:
      - AWS_DEFAULT_REGION=us-east-1
      - MLFLOW_TRACKING_URI=http://mlflow.curriculum.svc:5000
