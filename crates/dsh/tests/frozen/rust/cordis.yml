name: frozen-rust
version: 0.1.0
main: dist/frozen_rust
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
config:
  word: { type: string, default: Hello }
