name: frozen-c
version: 0.1.0
main: frozen
build: cc -std=c99 -shared -fPIC -o libfrozen.so frozen.c
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
config:
  word: { type: string, default: Hello }
