// rpg-dice-roller behind Node's own HTTP server, with no checks, log, metrics or limits.
import { createServer } from "node:http";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";

createServer((request, response) => {
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => {
    const roll = new DiceRoll(JSON.parse(Buffer.concat(chunks)).input.expression);
    const dice = roll.rolls.flatMap((part) => part.rolls ?? []).map((die) => die.value);
    const body = JSON.stringify({ result: { total: roll.total }, rolls: dice, text: roll.output });
    response.writeHead(200, {
      "content-type": "application/json",
      "content-length": Buffer.byteLength(body),
    });
    response.end(body);
  });
}).listen(Number(process.argv[2]), "127.0.0.1", () => console.log("listening"));
