-- Keeps the size of a campaign that store format 1 wrote, unless the campaign has moved on.
if redis.call('HGET', KEYS[1], 'hash') == ARGV[1] then
  redis.call('HDEL', KEYS[1], 'size') -- After a deletion, a full Redis lets a script write.
  redis.call('HSET', KEYS[1], 'size', ARGV[2], 'sized-at', ARGV[1])
end
return 1
