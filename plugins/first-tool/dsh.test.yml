calls:
  - {tool: math_add_calc, arguments: {a: 0.1, b: 0.2}, expect: {result: 0.3}}
  - {tool: math_add_calc, arguments: {a: x}, error: INVALID_ARGS}
  - {tool: query_current_time, expect: {timezone: Asia/Shanghai}}
  - {tool: query_current_time, arguments: {timezone: Mars}, error: TOOL_FAILED, contains: IANA}

prompts:
  - {say: 现在北京时间几点, tool: query_current_time, arguments: {timezone: Asia/Shanghai}}
  - {say: 查询纽约当前时间, tool: query_current_time, arguments: {timezone: America/New_York}}
  - {say: 获取当前时间戳, tool: query_current_time}
  - {say: "What day is it in Tokyo?", tool: query_current_time, arguments: {timezone: Asia/Tokyo}}
  - {say: "Is it too late to phone someone in London?", tool: query_current_time}
  - {say: "What is 1234.5 plus 0.25?", tool: math_add_calc, arguments: {a: 1234.5, b: 0.25}}
  - {say: Tell me a joke, tool: null}
