import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

/**
 * A webhook on loopback. `answer(request)` gives `{ status, headers, body }`, "hang" or "drop"; nothing means 200.
 * Each request is kept as `{ url, payload, file, fileNames }`, and again in `delivered` if it was accepted.
 */
export async function discordServer() {
  const server = createServer(async (incoming, response) => {
    const cors = { "Access-Control-Allow-Origin": "*", "Access-Control-Allow-Headers": "content-type" };
    if (incoming.method !== "POST") return response.writeHead(200, cors).end();
    const request = { url: incoming.url, ...(await readBody(incoming)) };
    discord.requests.push(request);
    const answer = discord.answer(request) ?? { status: 200, body: {} };
    if (answer.status === 200) discord.delivered.push(request);
    if (answer === "drop") response.destroy();
    else if (answer !== "hang") {
      response.writeHead(answer.status, { ...cors, ...answer.headers }).end(JSON.stringify(answer.body));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const discord = {
    url: `http://127.0.0.1:${server.address().port}/api/webhooks/1/secret-token`,
    requests: [],
    delivered: [],
    answer: (_request) => undefined,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return discord;
}

async function readBody(incoming) {
  const type = incoming.headers["content-type"];
  const body = new Response(await buffer(incoming), { headers: { "Content-Type": type } });
  if (type === "application/json") return { payload: await body.json(), file: null };
  const form = await body.formData();
  const file = form.get("files[0]");
  return {
    payload: JSON.parse(form.get("payload_json")),
    fileNames: [...form.values()].flatMap(({ name }) => name ?? []),
    file: { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) },
  };
}
