// A small web server for the game. Only this computer can reach it.

import { once } from "node:events";
import { createServer } from "node:http";
import { say } from "./language.js";
import { CannotStart } from "./setup.js";
import { siteFor } from "./site.js";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 2048;
const ANY_FREE_PORT = 0;
/** Another web site could point its own name at this computer, and would then be able to read your code. */
const OWN_NAME = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "default-src 'self'; img-src data:; worker-src blob:",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

/** @param {import("./setup.js").Setup} setup */
export async function playInBrowser(setup) {
  const site = siteFor(setup);
  // If the page cannot be made, it is better to hear of that now.
  await site.get("/game.js")?.make();

  const server = createServer(async (request, response) => {
    const { status, type = "text/plain", text } = await respond(site, request);
    response.writeHead(status, { ...HEADERS, "Content-Type": `${type}; charset=utf-8` }).end(text);
  });
  await listen(server, setup.port ?? USUAL_PORT).catch((error) => {
    if (setup.port === undefined) return listen(server, ANY_FREE_PORT);
    const code = error.code === "EADDRINUSE" ? "start.port-in-use" : "start.port-refused";
    throw new CannotStart(say(code, { port: setup.port, code: error.code }));
  });
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(say("start.open", { address: `http://${LOOPBACK}:${port}/` }));
}

/**
 * @param {import("node:http").Server} server
 * @param {number} port
 */
function listen(server, port) {
  return once(server.listen(port, LOOPBACK), "listening");
}

/**
 * @param {ReturnType<typeof siteFor>} site
 * @param {import("node:http").IncomingMessage} request
 */
async function respond(site, { url = "/", headers }) {
  if (!OWN_NAME.test(headers.host ?? "")) return { status: 403, text: `Open the game at ${LOOPBACK} or localhost.` };
  const page = site.get(url.split("?")[0]);
  if (page === undefined) return { status: 404, text: "There is no such page." };
  try {
    return { status: 200, type: page.type, text: await page.make() };
  } catch (error) {
    const text = error instanceof Error ? error.message : String(error);
    console.error(text);
    return { status: 500, text };
  }
}
