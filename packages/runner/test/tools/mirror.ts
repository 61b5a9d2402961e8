import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { onTestFinished } from "vitest";
import { fileNameOf, type Release } from "../../src/tools/releases.mjs";

/** A temporary folder of executable files, removed when the test ends. */
export function folderWith(files: Record<string, string> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "tfpr-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  return folder;
}

export const programSaying = (text: string) => `#!/bin/sh\nprintf '${text}\\n'\n`;

function packed({ url, program }: Release, script: string) {
  if (url.endsWith(".zip")) return zipSync({ [program]: Buffer.from(script), LICENSE: Buffer.from("terms") });
  if (url.endsWith(".tar.gz")) return execFileSync("tar", ["-cz", "-C", folderWith({ [program]: script }), program]);
  return Buffer.from(script);
}

/** A tools mirror on loopback. */
export async function startMirror() {
  const files = new Map<string, Uint8Array | string>();
  const requests: { url: string; authorization: string | undefined }[] = [];
  const server = createServer((request, response) => {
    const url = `https://${request.url?.slice("/tools/".length)}`;
    requests.push({ url, authorization: request.headers.authorization });
    response.writeHead(files.has(url) ? 200 : 404).end(files.get(url));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/tools/`,
    files,
    requests,
    publish(release: Release, script: string, bytes: Uint8Array = packed(release, script)) {
      const name = fileNameOf(release.url);
      const digest = createHash("sha256").update(bytes).digest("hex");
      const listing = `${"0".repeat(64)}  ${name}.sbom\n${digest}  ${name}\n`;
      const record = JSON.stringify({ assets: [{ name, digest: `sha256:${digest}` }] });
      files.set(release.url, bytes);
      files.set(release.checksums, release.checksums.startsWith("https://api.") ? record : listing);
    },
  };
}
