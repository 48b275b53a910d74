apiVersion: v1
kind: ServiceAccount
metadata:
  name: mlflow
  namespace: curriculum
automountServiceAccountToken: false
---
apiVersion: v1
kind: Service
metadata:
  name: mlflow
  namespace: curriculum
spec:
  selector:
    app.kubernetes.io/name: mlflow
  ports:
    - {name: http, port: 5000, targetPort: http}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mlflow
  namespace: curriculum
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: mlflow
  template:
    metadata:
      labels:
        app.kubernetes.io/name: mlflow
    spec:
      serviceAccountName: mlflow
      # A link to the Service would set MLFLOW_PORT, which MLflow reads, to a URL.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: mlflow
          image: cluster-curriculum
          command: [mlflow]
          args:
            - server
            - --host=0.0.0.0
            - --port=5000
            - --workers=1
            - --backend-store-uri=postgresql+psycopg2://mlflow@postgres.curriculum.svc:5432/mlflow
            # This replaces MLflow's own list. The last two are for `kubectl port-forward`.
            - --allowed-hosts=mlflow.curriculum:5000,mlflow.curriculum.svc:5000,mlflow.curriculum.svc.cluster.local:5000,localhost:*,127.0.0.1:*
          env:
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: {name: postgres, key: password}
          envFrom:
            - configMapRef: {name: mlflow}
            - secretRef: {name: curriculum-s3, optional: true}
          ports:
            - {name: http, containerPort: 5000}
          startupProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /health, port: http}
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 30
            timeoutSeconds: 10
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: home, mountPath: /home/curriculum}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: home, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: mlflow
  namespace: curriculum
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: mlflow
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: kubeflow
      ports:
        - port: 5000
  egress:
    - to:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: postgres
      ports:
        - port: 5432
    # DNS, which is a pod on some clusters and an address of the node on others.
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
