name: dsh-plugin-template
version: 0.1.0
description: Greets people by name.
main: tools.py
