-- Adds entries to the directory of campaigns.
for _, entry in ipairs(ARGV) do
  redis.call('ZADD', KEYS[1], 0, entry)
end
return 1
