format: 1
plugins:
- name: lab
  source: ./tools/lab
  config:
    prefix: lab_
  permissions: {}
  granted:
    read:
    - $PROJECT/notes
  start: lazy
- name: js
  source: npm:js
  allowBuild: true
- name: team
  server:
    mcp:
      url: https://tools.example/mcp
      headers:
        Authorization: ${config:Authorization}
    config:
      Authorization: { type: string, required: true, secret: true }
  config:
    Authorization: { env: TEAM_TOKEN }
  disabled: true
policy:
  lab_crash: deny
limits:
  callMs: 5000
log:
  days: 7
