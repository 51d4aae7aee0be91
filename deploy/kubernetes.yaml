# Set `image` to where you pushed yours, then: kubectl apply -f deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: uvad
spec:
  selector:
    matchLabels: { app: uvad }
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels: { app: uvad }
    spec:
      enableServiceLinks: false # or the Service below would set UVAD_PORT
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 20 # the drain delay, 8 s for requests in flight, and a margin
      containers:
        - name: uvad
          image: uvad:1.5.0
          env:
            - { name: UVAD_HOST, value: "::" } # IPv4 and IPv6, whichever the cluster has
            - { name: UVAD_DRAIN_DELAY, value: "5" } # while the pod is taken out of the Service
          ports:
            - { name: http, containerPort: 8080 }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { cpu: "2", memory: 1Gi } # these set --threads and --max-memory
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
---
apiVersion: v1
kind: Service
metadata:
  name: uvad
spec:
  selector: { app: uvad }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: uvad
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: uvad }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
