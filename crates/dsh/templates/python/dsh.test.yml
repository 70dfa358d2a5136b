# The plugin's settings while it is tested.
config: {}

# `dsh plugin test` makes these calls. `expect` is a part of the value.
calls:
  - {tool: greet, arguments: {name: Ada}, expect: {greeting: "Hello, Ada!"}}
  - {tool: greet, arguments: {}, error: INVALID_ARGS}

# `dsh plugin eval` says these to your model, and sees which tool it chooses.
prompts:
  - {say: Say hello to Ada, tool: greet, arguments: {name: Ada}}
  - {say: Tell me a joke, tool: null}
