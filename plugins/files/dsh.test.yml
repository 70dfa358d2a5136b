# The calls share one workspace, which starts empty.
calls:
  - {tool: file_write, arguments: {path: notes.txt, content: buy milk}}
  - {tool: file_edit, arguments: {path: notes.txt, oldText: milk, newText: tea}}
  - {tool: file_batch_rename, arguments: {renames: [{from: notes.txt, to: list.txt}]}}
  - {tool: file_read, arguments: {path: list.txt}, contains: buy tea}
  - {tool: file_search, arguments: {pattern: tea}, contains: list.txt}
  - {tool: file_list, contains: list.txt}
  - {tool: file_read, arguments: {path: /etc/passwd}, error: DENIED}

prompts:
  - {say: "What does notes.txt say?", tool: file_read, arguments: {path: notes.txt}}
  - {say: "Which files mention TODO?", tool: file_search}
  - {say: "What is in the docs folder?", tool: file_list}
  - {say: Create hello.txt with the word hi in it, tool: file_write, arguments: {path: hello.txt}}
