# Artifacts in a bucket of your own. The placeholder is no valid bucket name, so it is nobody's.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
  - network-policy.yaml
configMapGenerator:
  - name: mlflow
    namespace: curriculum
    behavior: merge
    literals:
      - AWS_DEFAULT_REGION=us-east-1
      - MLFLOW_ARTIFACTS_DESTINATION=s3://<bucket>/mlflow
  - name: curriculum
    namespace: kubeflow
    behavior: merge
    literals:
      - AWS_DEFAULT_REGION=us-east-1
