import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { formatLfsPointer } from "@tf-pr-ops/core/tree/external-parts";
import { onTestFinished } from "vitest";

export function pointerTo(content: string) {
  return formatLfsPointer({ oid: createHash("sha256").update(content).digest("hex"), size: content.length });
}

/** A host on loopback that serves `repositories` (name to folder) and the LFS contents `large` to the holder of `token`. */
export async function gitHost({ token, repositories = {}, large = [] }) {
  const seen = { paths: [], passwords: new Set(), downloads: [], packs: [] };
  const contentOf = (oid) => large.find((content) => pointerTo(content).includes(oid));
  const server = createServer(async (request, response) => {
    const input = await buffer(request);
    const { pathname, search } = new URL(request.url, url);
    const password = atob(request.headers.authorization?.slice("Basic ".length) ?? "").split(":")[1];
    seen.paths.push(pathname);
    if (password) seen.passwords.add(password);
    if (password !== token) return response.writeHead(401, { "www-authenticate": 'Basic realm="git"' }).end();

    if (pathname.endsWith("/objects/batch")) {
      const objects = JSON.parse(input).objects.map((object) =>
        contentOf(object.oid)
          ? { ...object, actions: { download: { href: `${url}/large/${object.oid}` } } }
          : { ...object, error: { code: 404, message: "Object does not exist" } },
      );
      return response
        .writeHead(200, { "content-type": "application/vnd.git-lfs+json" })
        .end(JSON.stringify({ objects }));
    }
    if (pathname.startsWith("/large/")) {
      seen.downloads.push(contentOf(pathname.slice("/large/".length)));
      return response.end(seen.downloads.at(-1));
    }
    const [, name, endpoint] = /^\/(.+?)\.git(\/.*)$/.exec(pathname) ?? [];
    if (!repositories[name]) return response.writeHead(404).end();
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: repositories[name],
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"],
      PATH_INFO: `/.git${endpoint}`,
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
    };
    const { stdout } = spawnSync("git", ["http-backend"], { env, input, maxBuffer: Infinity });
    if (stdout.includes("packfile\n")) seen.packs.push(stdout.length);
    const [, type] = /Content-Type: (.*)\r/.exec(stdout.toString("latin1"));
    response.writeHead(200, { "content-type": type }).end(stdout.subarray(stdout.indexOf("\r\n\r\n") + 4));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => server.close());
  return { url, ...seen };
}
