name: dsh-plugin-image
version: 0.1.0
description: Inspects, resizes, crops and converts images.
main: dist/dsh_plugin_image
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
config:
  maxPixels:
    type: integer
    minimum: 1
    default: 50000000
    description: The most pixels that an image may have, whether it is read or made.
permissions:
  read: [$WORKSPACE]
