name: dsh-plugin-template
version: 0.1.0
description: Greets people by name.
main: dist/plugin
build: mkdir -p dist && cc -O2 -g -Wall -Wextra -shared -fPIC -o dist/libplugin.so plugin.c
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
