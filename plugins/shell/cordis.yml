name: dsh-plugin-shell
version: 0.1.0
description: Runs shell commands in the workspace.
main: dist/dsh_plugin_shell
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
config:
  shell:
    type: string
    default: /bin/sh
    description: The program that is given `-c` and the command.
  timeoutMs:
    type: integer
    minimum: 1
    maximum: 3600000
    default: 120000
    description: How long a command may run, unless its call says otherwise.
  maxOutputBytes:
    type: integer
    minimum: 2
    maximum: 4194304
    default: 32768
    description: How much is kept of stdout, and of stderr.
permissions:
  write: [$WORKSPACE]
  exec: true
