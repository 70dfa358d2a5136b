calls:
  - {tool: shell_run, arguments: {command: printf hi}, expect: {exitCode: 0, stdout: hi}}
  - {tool: shell_run, arguments: {command: exit 3}, expect: {exitCode: 3}}
  - {tool: shell_run, arguments: {command: sleep 60, timeoutMs: 50}, error: TOOL_TIMEOUT}

prompts:
  - {say: Run the tests with cargo, tool: shell_run}
  - {say: "What does the command grep do?", tool: null}
