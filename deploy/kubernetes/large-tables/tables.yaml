apiVersion: apps/v1
kind: Deployment
metadata:
  name: puzzled
spec:
  template:
    spec:
      volumes:
        - name: tables
          emptyDir:
            sizeLimit: 2Gi
      initContainers:
        - name: tables
          image: puzzled
          args: [tables, /tables]
          resources:
            requests:
              cpu: "1"
              memory: 2Gi
            limits:
              cpu: "2"
              memory: 2Gi
          volumeMounts:
            - { name: tables, mountPath: /tables }
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
      containers:
        - name: puzzled
          env:
            - name: PUZZLED_TABLES
              value: /tables
          # Mapped files count towards the container's limit, though not towards the budget.
          resources:
            requests:
              memory: 2Gi
            limits:
              memory: 2Gi
          volumeMounts:
            - { name: tables, mountPath: /tables, readOnly: true }
