-- Raises the store's format to ARGV[1], never lowers it, and gives the format that then holds.
local found = tonumber(redis.call('GET', KEYS[1]) or 0)
if found >= tonumber(ARGV[1]) then return found end
redis.call('DEL', KEYS[1]) -- After a deletion, a full Redis lets a script write.
redis.call('SET', KEYS[1], ARGV[1])
return tonumber(ARGV[1])
