apiVersion: v1
kind: ServiceAccount
metadata:
  name: seaweedfs
  namespace: curriculum
automountServiceAccountToken: false
---
apiVersion: v1
kind: Service
metadata:
  name: seaweedfs
  namespace: curriculum
spec:
  selector:
    app.kubernetes.io/name: seaweedfs
  ports:
    - {name: s3, port: 8333, targetPort: s3}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: seaweedfs-front
  namespace: curriculum
data:
  haproxy.cfg: |
    global
      maxconn 4096
    listen s3
      bind :8333
      timeout connect 10s
      timeout client 10m
      timeout server 10m
      server seaweedfs 127.0.0.1:8334
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: seaweedfs
  namespace: curriculum
spec:
  serviceName: seaweedfs
  selector:
    matchLabels:
      app.kubernetes.io/name: seaweedfs
  template:
    metadata:
      labels:
        app.kubernetes.io/name: seaweedfs
    spec:
      serviceAccountName: seaweedfs
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      # The S3 gateway's gRPC port, 10,000 above its own, takes new keys from anyone, and cannot be
      # bound apart. So all of SeaweedFS stays on loopback, and this passes on S3 alone.
      initContainers:
        - name: front
          image: haproxy:3.2-alpine
          restartPolicy: Always
          command: [haproxy, -db, -f, /etc/front/haproxy.cfg]
          resources:
            requests: {cpu: 10m, memory: 32Mi}
            limits: {memory: 256Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: front, mountPath: /etc/front}
      containers:
        - name: seaweedfs
          image: chrislusf/seaweedfs:4.18
          command: [weed]
          args:
            - -logtostderr
            - server
            - -dir=/data
            - -ip=127.0.0.1
            - -ip.bind=127.0.0.1
            # Unless it is named, 4.12 to 4.20 redirect their parts to the master that they already
            # have, and some starts then spin on a whole core: seaweedfs/seaweedfs#9045.
            - -master.port.grpc=19333
            - -master.telemetry=false
            - -master.volumeSizeLimitMB=1024
            - -volume.max=100
            - -s3
            - -s3.ip.bind=127.0.0.1
            - -s3.port=8334
            - -s3.port.iceberg=0
          # Without keys SeaweedFS lets anyone in. Named one by one, a missing key stops the pod.
          env:
            - name: AWS_ACCESS_KEY_ID
              valueFrom:
                secretKeyRef: {name: curriculum-s3, key: AWS_ACCESS_KEY_ID}
            - name: AWS_SECRET_ACCESS_KEY
              valueFrom:
                secretKeyRef: {name: curriculum-s3, key: AWS_SECRET_ACCESS_KEY}
          ports:
            - {name: s3, containerPort: 8333}
          startupProbe:
            httpGet: {path: /status, port: s3}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /status, port: s3}
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /status, port: s3}
            periodSeconds: 30
            timeoutSeconds: 10
          resources:
            requests: {cpu: 250m, memory: 512Mi}
            limits: {memory: 4Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: front, configMap: {name: seaweedfs-front}}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 100Gi}
