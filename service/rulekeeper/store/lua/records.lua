-- Up to `limit` records from `first`, in at most `size` bytes, but at least one.
-- What counts is the length of a record's JSON, which a compressed one holds after its first byte.
local function length(record)
  if string.sub(record, 1, 1) == '{' or #record < 5 then return #record end
  return (struct.unpack('>I4', record, 2))
end

local first, limit, size = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local lines = {}
while #lines < limit do
  local start = string.format('%d', first + #lines)
  local entries = redis.call('XRANGE', KEYS[2], start, '+', 'COUNT', math.min(8, limit - #lines))
  if #entries == 0 then break end
  for _, entry in ipairs(entries) do
    size = size - length(entry[2][2])
    if size < 0 and #lines > 0 then return lines end
    lines[#lines + 1] = entry[2][2]
  end
end
return lines
