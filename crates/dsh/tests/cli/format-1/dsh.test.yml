format: 1
config: {word: given}
limits: {callMs: 30000}
beside: [../base]
workspace: samples
calls:
  - {name: It is configured, tool: context, expect: {config: {word: given}}}
  - {tool: base_echo, arguments: {a: 1}, contains: '"a"'}
  - {tool: raw, arguments: {text: 1}, error: INVALID_ARGS}
prompts:
  - {name: An echo, say: Repeat after me, tool: echo, arguments: {a: 1}}
  - {say: Tell me a joke, tool: null}
