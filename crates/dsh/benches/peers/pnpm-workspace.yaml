# DeepSeek Harness finds its own plugins only in a flat node_modules.
nodeLinker: hoisted
# Nothing that is measured needs an install script.
strictDepBuilds: false
# It does not boot with later versions of its framework.
overrides:
  "@deepseek-ai/cordis": 4.0.1
  "@deepseek-ai/cordis-plugin-group": 1.0.1
  "@deepseek-ai/cordis-plugin-hmr": 1.0.16
  "@deepseek-ai/cordis-plugin-include": 1.0.6
  "@deepseek-ai/cordis-plugin-loader": 1.0.2
  "@deepseek-ai/cordis-plugin-logger-console": 1.0.1
  "@deepseek-ai/cordis-plugin-timer": 1.1.3
  "@deepseek-ai/cosmokit": 1.8.2
  "@deepseek-ai/schemastery": 3.18.1
