name: dsh-plugin-template
version: 0.1.0
description: Greets people by name.
main: dist/plugin
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
