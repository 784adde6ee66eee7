title: Detour
timeLimitMs: 1000
memoryLimitMb: 256
