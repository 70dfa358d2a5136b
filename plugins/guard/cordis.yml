name: dsh-plugin-guard
version: 0.1.0
description: Denies calls or asks first, by your rules, and masks secrets in results.
main: dist/dsh_plugin_guard
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
config:
  rules:
    type: array
    default: []
    description: >-
      Each has `deny` or `ask`, with globs of tools, and may have `paths`, `except`, `pattern`,
      `arguments` and `reason`.
  secrets:
    type: array
    secret: true
    description: "Text to mask in results. `{env: NAME}` stands for a variable's value."
  maskKeys:
    type: boolean
    default: true
    description: Whether to mask API keys, tokens and private keys in well-known formats too.
  maskTools:
    type: array
    items: { type: string }
    default: ["*"]
    description: Globs of the tools whose results are masked.
permissions:
  hooks: true
