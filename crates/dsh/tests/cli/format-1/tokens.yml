format: 1
tokens:
- name: ann
  sha256: 3d5dfa5436cc7f00da57e175f1c09086105f9ce230287d1cfaafe9f6c5d6e853
  tools:
  - a_*
  created: 1798731905944
