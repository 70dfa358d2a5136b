format: 1
plugins:
- name: sums
  source: ../../data/store/0123456789abcdef0123/plugins/456789abcdef01234567
  origin:
    from: npm:@acme/sums
    pin: sha256:HASH
    version: 1.0.0
    server:
      name: sums
      description: The tools of an MCP server
      bin: sums
      mcp:
        args: [banner]
        cwd: $PWD
        env:
          PAT: ${config:PAT}
      config:
        PAT: {type: string, required: true, secret: true}
      env: [A_TOKEN]
  config:
    PAT: {env: 'MY_PAT:-spare'}
