-- Gives a ticket the campaign's next commit for some milliseconds, unless an older ticket has it.
-- A claim of no milliseconds releases the ticket's own claim.
local head, ticket, milliseconds = KEYS[1], ARGV[1], tonumber(ARGV[2])
local hash, held, expiry = unpack(redis.call('HMGET', head, 'hash', 'claim', 'claim-until'))
if not hash then return 1 end
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
if held and held ~= ticket then
  if milliseconds == 0 or (held < ticket and now < tonumber(expiry)) then return 0 end
end
redis.call('HDEL', head, 'claim', 'claim-until') -- After a deletion, a full Redis lets it write.
if milliseconds > 0 then
  redis.call('HSET', head, 'claim', ticket, 'claim-until', string.format('%d', now + milliseconds))
end
return 1
