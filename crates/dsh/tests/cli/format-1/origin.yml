format: 1
plugins:
- name: hello
  source: ../../data/store/0123456789abcdef0123/plugins/hello
  origin:
    from: git+https://github.com/acme/tools.git#main
    path: plugins/hello
    pin: 0123456789abcdef0123456789abcdef01234567
