-- Fails with READONLY on a replica. It deletes a key that never exists, so it changes nothing.
local reply = redis.pcall('DEL', KEYS[1])
if type(reply) == 'table' and string.find(reply.err, 'READONLY') then return reply end
return 1
