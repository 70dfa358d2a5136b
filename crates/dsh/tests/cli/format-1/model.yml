# Frozen: every later dsh must read this file as it stands, with an address for MOCK_URL.
format: 1
model:
  baseUrl: MOCK_URL
  name: 小模型
  apiKeyEnv: OTHER_KEY
  images: false
  sendReasoning: true
  system: Be brief.
  options:
    temperature: 0
limits:
  steps: 5
  modelResultBytes: 1000
  modelWaitMs: 60000
  modelSilenceMs: 60000
  codeMemoryBytes: 16000000
  codeMs: 30000
