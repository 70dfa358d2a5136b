# Frozen: every later dsh must read this file as it stands.
format: 1
profile: work
