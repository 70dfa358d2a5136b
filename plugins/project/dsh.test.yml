workspace: tests/workspace
config: {skills: [skills]}

calls:
  - {tool: load_skill, arguments: {name: release}, contains: tag the commit}
