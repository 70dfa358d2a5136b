format: 1
plugins:
- name: frozen-js
  source: /tmp/frozen/home/data/store/8df99224a345377da80b
  origin:
    from: /tmp/frozen/frozen-js.tgz
    pin: sha256:3a5d23e045a39fd211cb50c645ba1a91af223155686571e40c3ba3d5ae2fcf52
  config:
    word: 你好
  permissions:
    read: []
    write: []
    network: false
    exec: false
policy:
  refuse: deny
