title: Queue
timeLimitMs: 1000
memoryLimitMb: 256
