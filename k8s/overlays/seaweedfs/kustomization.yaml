# For trying it out: S3 inside the cluster, on one volume, with the bucket `curriculum`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
  - seaweedfs.yaml
  - network-policy.yaml
patches:
  - path: create-bucket.yaml
configMapGenerator:
  - name: mlflow
    namespace: curriculum
    behavior: merge
    literals:
      - AWS_ENDPOINT_URL=http://seaweedfs.curriculum.svc:8333
      - MLFLOW_ARTIFACTS_DESTINATION=s3://curriculum/mlflow
  - name: curriculum
    namespace: kubeflow
    behavior: merge
    literals:
      - AWS_ENDPOINT_URL=http://seaweedfs.curriculum.svc:8333
