format: 1
keys:
  http://127.0.0.1:1: sk-frozen-0123456789
