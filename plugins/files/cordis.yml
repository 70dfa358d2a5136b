name: dsh-plugin-files
version: 0.1.0
description: Reads, writes, edits, lists, searches and renames the files of the workspace.
main: dist/dsh_plugin_files
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
config:
  maxFileBytes:
    type: integer
    minimum: 1
    default: 33554432
    description: The size of the largest file that is read, searched or written.
permissions:
  write: [$WORKSPACE]
