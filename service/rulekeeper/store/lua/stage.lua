-- Runs one batch of a restore against a staging key, which expires if the restore is abandoned.
-- It gives the number of entries that were new, and their size.
local added, size = 0, 0
for i = 3, #ARGV, 2 do
  if ARGV[1] == 'XADD' then
    redis.call('XADD', KEYS[1], ARGV[i], 'record', ARGV[i + 1], 'operation', '')
    added, size = added + 1, size + #ARGV[i + 1]
  elseif redis.call(ARGV[1], KEYS[1], ARGV[i], ARGV[i + 1]) == 1 then
    added, size = added + 1, size + #ARGV[i] + #ARGV[i + 1]
  end
end
redis.call('EXPIRE', KEYS[1], ARGV[2])
return { added, size }
