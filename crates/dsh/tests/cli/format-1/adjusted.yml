format: 1
plugins:
- name: held
  source: ../../../held
  permissions:
    read: []
    write:
    - $WORKSPACE/inside
    network: true
    exec: false
  granted:
    read:
    - $WORKSPACE/shown # For the reports.
    network:
    - "*.example.com:443"
    exec: true
  revoked:
    write:
    - $WORKSPACE/inside
    network: true
limits:
  workerMemoryBytes: 8589934592
  workerProcesses: 64
sandbox: standard
