# S3, and STS for role-based access. A policy cannot name hosts, so this allows HTTPS.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: mlflow-to-s3
  namespace: curriculum
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: mlflow
  policyTypes: [Egress]
  egress:
    - ports:
        - port: 443
