import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder holding `files`, which goes when the test ends. */
export function folderWith(files: Record<string, string> = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "tfpr-test-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return writeFiles(dir, files);
}

export function writeFiles(dir: string, files: Record<string, string | Uint8Array>) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  return dir;
}

/** The environment of a user with an empty home. */
export function newUser(extra: Record<string, string> = {}) {
  return {
    PATH: process.env.PATH ?? "",
    HOME: folderWith(),
    CHECKPOINT_DISABLE: "1",
    GIT_CONFIG_NOSYSTEM: "1",
    ...extra,
  };
}

type Listener = (request: IncomingMessage, response: ServerResponse) => unknown;

/** Serves on loopback until the test ends. Under TLS, `certificate` is the file to trust. */
export async function serve(listener: Listener, { tls = false } = {}) {
  const requests: { path: string; authorization: string | undefined }[] = [];
  const recording: Listener = (request, response) => {
    requests.push({ path: request.url ?? "", authorization: request.headers.authorization });
    listener(request, response);
  };
  const dir = folderWith();
  const certificate = join(dir, "cert.pem");
  if (tls) {
    const command =
      "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 2 -subj /CN=localhost -addext";
    execFileSync("openssl", [...command.split(" "), "subjectAltName=DNS:localhost,IP:127.0.0.1"], {
      cwd: dir,
      stdio: "pipe",
    });
  }
  const server = tls
    ? createTlsServer({ cert: readFileSync(certificate), key: readFileSync(join(dir, "key.pem")) }, recording)
    : createServer(recording);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { server, host, url: `${tls ? "https" : "http"}://${host}`, certificate, requests };
}

/** Promises the whole body, sends half of it, and hangs up. */
export function cutShort(response: ServerResponse, body: Uint8Array) {
  response.writeHead(200, { "content-length": body.length });
  response.write(body.subarray(0, body.length >> 1), () => response.destroy());
}
