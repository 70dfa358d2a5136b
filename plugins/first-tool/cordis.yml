name: dsh-plugin-first-tool
version: 0.1.0
description: Tells the time in any time zone, and adds numbers in decimal.
main: dist/first_tool
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
