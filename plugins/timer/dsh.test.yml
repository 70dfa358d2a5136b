config: {periodMs: 3600000}

calls:
  - {tool: timer_ticks, expect: {ticks: 0, periodMs: 3600000}}

prompts:
  - {say: "Is the timer still running?", tool: timer_ticks}
