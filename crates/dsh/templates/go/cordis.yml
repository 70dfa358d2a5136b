name: dsh-plugin-template
version: 0.1.0
description: Greets people by name.
main: dist/plugin
build: CGO_ENABLED=1 GOWORK=off go build -buildmode=c-shared -buildvcs=false -o dist/libplugin.so
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
