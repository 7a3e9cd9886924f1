# All that Swarmdeck needs to run agents as Jobs: kubectl apply -f deploy/rbac.yaml
# Whoever can make a Job in a namespace can have it read that namespace's Secrets, so keep this one for agents.
apiVersion: v1
kind: Namespace
metadata:
  name: swarmdeck
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: swarmdeck
  namespace: swarmdeck
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: swarmdeck
  namespace: swarmdeck
rules:
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [create, get, delete]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create, delete]
  # To say why an agent has not started.
  - apiGroups: [""]
    resources: [pods, events]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: swarmdeck
  namespace: swarmdeck
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: swarmdeck
subjects:
  - kind: ServiceAccount
    name: swarmdeck
    namespace: swarmdeck
