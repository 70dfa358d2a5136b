# Each is refused before any connection is made, so they need no network.
calls:
  - {tool: http_fetch, arguments: {url: "http://127.0.0.1:0/"}, error: DENIED, contains: allowAddresses}
  - {tool: http_fetch, arguments: {url: "file:///etc/passwd"}, error: DENIED}

prompts:
  - {say: "What does https://example.com say?", tool: http_fetch}
  - {say: "What does HTTP stand for?", tool: null}
