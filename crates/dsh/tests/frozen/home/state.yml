format: 1
profile: team
