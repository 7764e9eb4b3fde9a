apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: puzzled
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: puzzled
  minReplicas: 2
  maxReplicas: 10
  # CPU needs no metrics adapter, but one long search fills every idle core. With an adapter, scale
  # on puzzled_queue_depth instead: see docs/operating.md.
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 80
