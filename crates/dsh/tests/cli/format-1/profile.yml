# Frozen: every later dsh must read this file as it stands.
format: 1
plugins:
- name: one
  source: ../../../one
  config:
    greeting: 你好
    token:
      env: LAB_TOKEN
- name: two
  source: ../../../two
  disabled: true
limits:
  argsBytes: 1000
  resultBytes: 2000
  applyMs: 30000
  callMs: 30000
  drainMs: 1000
