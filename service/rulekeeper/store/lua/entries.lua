-- One step through a hash: the next cursor, and fields and values in turn.
return redis.call('HSCAN', KEYS[1], ARGV[1], 'COUNT', ARGV[2])
