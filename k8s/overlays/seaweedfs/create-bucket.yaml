# MLflow starts once the bucket exists. The kubelet retries this until SeaweedFS is up.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mlflow
  namespace: curriculum
spec:
  template:
    spec:
      initContainers:
        - name: create-bucket
          image: cluster-curriculum
          command: [python3]
          args:
            - -c
            - |
              import boto3

              s3 = boto3.resource("s3")
              bucket = s3.Bucket("curriculum")
              if bucket not in s3.buckets.all():
                  bucket.create()
          envFrom:
            - configMapRef: {name: mlflow}
            - secretRef: {name: curriculum-s3}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 256Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
