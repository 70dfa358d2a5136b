# Frozen: every later dsh must read this file as it stands.
format: 1
plugins:
- name: held
  source: ../../../held
  permissions:
    read:
    - $WORKSPACE/shown
    write:
    - ~/notes
    network: false
    exec: true
    env:
    - LAB_TOKEN
- name: free
  source: ../../../free
policy:
  held: allow
  later: ask
  wipe: deny
sandbox: best-effort
