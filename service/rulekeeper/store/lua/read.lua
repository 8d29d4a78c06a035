-- The head and the size, then all that ARGV[1] asks for, in the order asked. False means absent.
local head, log, state, index, private = unpack(KEYS)
local fields = redis.call('HMGET', head, 'head', 'size', 'sized-at', 'hash')
if not fields[1] then return false end
-- Store format 1 kept no size, so one is true only for the head at which it was noted.
local found = { fields[1], fields[3] == fields[4] and fields[2] }

local asked = cjson.decode(ARGV[1])
for _, key in ipairs(asked.keys) do
  found[#found + 1] = redis.call('HGET', state, key)
end
for _, key in ipairs(asked.private) do
  found[#found + 1] = redis.call('HGET', private, key)
end
for _, scan in ipairs(asked.scans) do
  found[#found + 1] =
    redis.call('ZRANGEBYLEX', index, '(' .. scan[1], '(' .. scan[2], 'LIMIT', 0, scan[3])
end
for _, id in ipairs(asked.records) do
  local entry = redis.call('XRANGE', log, id, id)[1]
  found[#found + 1] = entry and entry[2][2] or false
end
return found
