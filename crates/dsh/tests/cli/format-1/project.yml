format: 1
plugins:
- name: lab
  source: FOLDER/tools/lab
project:
  folder: FOLDER
  accepted:
    format: 1
    plugins:
    - name: lab
      source: ./tools/lab
