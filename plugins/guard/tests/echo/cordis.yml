name: echo
version: 0.1.0
main: index.mjs
