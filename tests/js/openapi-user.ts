/** A user of the client that openapi-typescript makes with its default settings. */

import createClient from "openapi-fetch";

import type { paths } from "./schema.js";

export async function play(baseUrl: string): Promise<unknown[]> {
  const client = createClient<paths>({ baseUrl });
  const rolled = await client.POST("/v1/procedures/roll", { body: { input: { expression: "2d1" } } });
  const refused = await client.POST("/v1/procedures/traitRoll", { body: { input: { by: { die: 8 }, target: 0 } } });
  const code: string | undefined = refused.error?.code;
  return [rolled.data?.result.total, code];
}
