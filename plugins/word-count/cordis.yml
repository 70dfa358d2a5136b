name: dsh-plugin-word-count
version: 0.1.0
description: Counts the words of a text, in any language
main: dist/index.js
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
config:
  locale: { type: string, default: en, description: The language whose rules split the words }
