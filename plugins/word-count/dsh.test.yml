calls:
  - tool: word_count
    arguments: {text: to be or not to be to, top: 1}
    expect: {words: 7, frequent: [{word: to, count: 3}]}
  - {tool: word_count, arguments: {text: a, top: -1}, error: INVALID_ARGS}

prompts:
  - {say: "How many words are in 'to be or not to be'?", tool: word_count}
