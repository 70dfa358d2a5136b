name: dsh-plugin-project
version: 0.1.0
description: Gives a model the workspace's AGENTS.md, and offers SKILL.md folders as skills.
main: dist/dsh_plugin_project
dependencies:
  "@deepseek-ai/dsh-core": ">=0.20.0"
config:
  instructions:
    type: array
    items: { type: string, minLength: 1 }
    default: [AGENTS.md]
    description: The files that a model is given as each session begins.
  skills:
    type: array
    items: { type: string, minLength: 1 }
    default: []
    description: Folders to find skills in, besides the workspace's usual ones.
permissions:
  read: [$WORKSPACE]
