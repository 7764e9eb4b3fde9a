apiVersion: apps/v1
kind: Deployment
metadata:
  name: puzzled
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels:
      app.kubernetes.io/name: puzzled
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: puzzled
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Longer than PUZZLED_GRACE_MS and the two seconds for last replies.
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: puzzled
      containers:
        - name: puzzled
          image: puzzled
          ports:
            - name: http
              containerPort: 8080
          env:
            # Time for every node and ingress to stop sending to this pod.
            - name: PUZZLED_GRACE_MS
              value: "10000"
            - name: PUZZLED_ACCESS_LOG
              value: "true"
            # Behind an ingress every request has the ingress's address. Name the header that it sets:
            # - name: PUZZLED_CLIENT_HEADER
            #   value: X-Forwarded-For
          # puzzled sizes its workers and its memory budget from the limits.
          resources:
            requests:
              cpu: "1"
              memory: 768Mi
            limits:
              cpu: "2"
              memory: 768Mi
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 3
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
