// Listens on the loopback, and lets in only the page at the printed address.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { codeOf, messageOf, UsageError } from "../common/errors.js";
import { sha256 } from "../common/hash.js";

const LOOPBACK = "127.0.0.1";
/** Twice the longest comment, which a change of its text holds, in the longest way to write it. */
const MAX_REQUEST_BYTES = 64 * 1024;

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-store",
};

export interface Request {
  /** After the secret, and decoded. It is a name to look up, and never a path on disk. */
  path: string;
  query: URLSearchParams;
  /** Only a POST has one. */
  body?: unknown;
}

export interface Reply {
  status?: number;
  type: string;
  body: string | Buffer;
  headers?: Record<string, string>;
}

export interface Port {
  number: number;
  /** Whether any free port will do if this one is taken. */
  isWish: boolean;
}

export function refusal(status: number, text: string): Reply {
  return { status, type: "text/plain; charset=utf-8", body: `${text}\n` };
}

export async function serve(
  port: Port,
  answer: (request: Request) => Promise<Reply>,
): Promise<{ address: string; close(): void }> {
  const secret = randomBytes(24).toString("hex");
  const server = createServer({ requestTimeout: 30_000 }, async (message, response) => {
    const reply = await admit(message, secret)
      .then((request) => ("path" in request ? answer(request) : request))
      .catch((error) => refusal(500, messageOf(error)));
    // The rest of a refused request is not read, so its connection is of no more use.
    const ending = !message.readableEnded && message.method !== "GET" && { Connection: "close" };
    response.writeHead(reply.status ?? 200, { ...HEADERS, "Content-Type": reply.type, ...reply.headers, ...ending });
    response.end(reply.body);
  });
  await listen(server, port);
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${secret}/`,
    close: () => server.close().closeAllConnections(),
  };
}

async function listen(server: Server, { number, isWish }: Port): Promise<void> {
  try {
    await once(server.listen(number, LOOPBACK), "listening");
  } catch (error) {
    if (isWish) return listen(server, { number: 0, isWish: false });
    const problem = codeOf(error) === "EADDRINUSE" ? "another program uses it" : messageOf(error);
    throw new UsageError(`Cannot listen on port ${number}: ${problem}. Give another --port, or none.`);
  }
}

/** The request, or why it is refused. A site that points its own name at this machine is known by its `Host`. */
async function admit(message: IncomingMessage, secret: string): Promise<Request | Reply> {
  const { host = "", origin, "content-type": type = "" } = message.headers;
  const port = message.socket.localPort;
  const hosts = [LOOPBACK, "localhost"].map((name) => new URL(`http://${name}:${port}`).host);
  if (!hosts.includes(host)) return refusal(403, "This server answers only under its own address.");
  if (origin !== undefined && origin !== `http://${host}`) return refusal(403, "Other sites may not use this server.");
  const [, given = "", slash, rest = "", query] = /^\/([^/?]*)(\/)?([^?]*)(?:\?(.*))?$/.exec(message.url ?? "") ?? [];
  if (!timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(secret)))) {
    return refusal(403, 'Open the whole address that "tiltgrade review" printed. It is new each time.');
  }
  if (slash === undefined)
    return { ...refusal(308, "The address ends with a slash."), headers: { Location: `/${secret}/` } };
  if (message.method !== "GET" && message.method !== "POST") return refusal(405, "Only GET and POST are taken.");
  try {
    const request = { path: decodeURIComponent(rest), query: new URLSearchParams(query) };
    if (message.method === "GET") return request;
    const body = await readBody(message);
    if (body === undefined) return refusal(413, `A request may have ${MAX_REQUEST_BYTES} bytes. Make it shorter.`);
    if (!type.startsWith("application/json")) return refusal(415, "Send JSON.");
    return { ...request, body: JSON.parse(body) };
  } catch {
    return refusal(400, "This request cannot be read.");
  }
}

/** Undefined as soon as it is too long. */
function readBody(message: IncomingMessage): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const pieces: Buffer[] = [];
    let length = 0;
    if (Number(message.headers["content-length"]) > MAX_REQUEST_BYTES) resolve(undefined);
    message.on("data", (piece: Buffer) => {
      length += piece.length;
      if (length > MAX_REQUEST_BYTES) resolve(undefined);
      else pieces.push(piece);
    });
    message.on("end", () => resolve(Buffer.concat(pieces).toString())).on("error", reject);
  });
}
