-- Puts five staged keys in the place of a campaign's five, if they are still there in full.
local replace, hash, publish = ARGV[1] == '1', ARGV[2], ARGV[3]
local current = redis.call('HGET', KEYS[1], 'hash')
if current == hash then return 1 end
if current and not replace then return 0 end
for i, count in ipairs({ 'HLEN', 'XLEN', 'HLEN', 'ZCARD', 'HLEN' }) do
  if redis.call(count, KEYS[i + 5]) ~= tonumber(ARGV[i + 3]) then
    return redis.error_reply('ERR part of the staged campaign is missing')
  end
end

for i = 1, 5 do
  redis.call('UNLINK', KEYS[i])
  if redis.call('EXISTS', KEYS[i + 5]) == 1 then
    redis.call('RENAME', KEYS[i + 5], KEYS[i])
    redis.call('PERSIST', KEYS[i])
  end
end
redis.pcall(publish, KEYS[2], '')
return 1
