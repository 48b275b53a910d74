apiVersion: v1
kind: Namespace
metadata:
  name: curriculum
  labels:
    pod-security.kubernetes.io/enforce: restricted
    # `enforce` stops only Pods. `warn` reports a bad Deployment as it is applied.
    pod-security.kubernetes.io/warn: restricted
---
# No traffic in or out, except what each server's own policy allows.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: deny-all
  namespace: curriculum
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
