name: frozen-js
version: 1.0.0
description: A JavaScript plugin, as written for dsh 0.1.0.
main: index.mjs
files: [greeting.ts]
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
config:
  word: { type: string, default: Hello }
