# It has no tools, so another plugin gives it calls to guard.
beside: [../files]
config:
  rules: [{deny: "*", paths: .env, reason: It holds keys}]
  secrets: [hunter2]

calls:
  - {tool: file_write, arguments: {path: .env, content: x}, error: DENIED, contains: It holds keys}
  - {tool: file_write, arguments: {path: note.txt, content: it is hunter2}}
  - {tool: file_read, arguments: {path: note.txt}, contains: "it is [masked]"}
