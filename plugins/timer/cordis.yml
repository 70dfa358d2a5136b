name: dsh-plugin-timer
version: 0.1.0
description: Counts the ticks of a timer that stops when the plugin unloads.
main: dist/timer
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
config:
  periodMs:
    type: integer
    minimum: 1
    default: 1000
    description: Milliseconds between ticks.
