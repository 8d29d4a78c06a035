-- Deletes the keys. ARGV[1], if given, is the command that tells the campaign's watchers.
redis.call('UNLINK', unpack(KEYS))
if ARGV[1] then redis.pcall(ARGV[1], KEYS[2], '') end
return 1
