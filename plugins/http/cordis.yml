name: dsh-plugin-http
version: 0.1.0
description: Fetches web pages as readable text, from public addresses only.
main: dist/dsh_plugin_http
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
config:
  allowAddresses:
    type: array
    items: { type: string }
    default: []
    description: Addresses and ranges that may be reached though not public, such as 127.0.0.1 or 10.0.0.0/8.
  maxBytes:
    type: integer
    minimum: 1
    maximum: 33554432
    default: 5242880
    description: How much of a response is read, both before and after decompression.
  timeoutMs:
    type: integer
    minimum: 1
    maximum: 3600000
    default: 30000
    description: How long a fetch may take, with all its redirects.
  maxRedirects:
    type: integer
    minimum: 0
    maximum: 100
    default: 5
    description: How many redirects are followed.
permissions:
  network: true
