import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync, strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { cutShort, folderWith, newUser, serve, writeFiles } from "../downloads/loopback.ts";
import { newRepository, newRun } from "./fetching.ts";

const ZIP = zipSync({ "main.tf": strToU8("zipped"), "run.sh": [strToU8(""), { os: 3, attrs: 0o755 << 16 }] });
const digest = (algorithm: string) => `${algorithm}:${createHash(algorithm).update(ZIP).digest("hex")}`;
const tarOf = (files: Record<string, string>, ...options: string[]) =>
  execFileSync("tar", ["-c", "-f", "-", ...options, ...Object.keys(files)], { cwd: folderWith(files) });
const serveBody = (body: Uint8Array) => serve((_request, response) => response.end(body));

test("a zip is downloaded once a run, and keeps its scripts executable", async () => {
  const { url, requests } = await serveBody(ZIP);
  const fetch = newRun(newUser());
  const [{ dir, text }] = await Promise.all([fetch(`${url}/m.zip`), fetch(`${url}/m.zip`)]);
  expect([text, requests.length]).toEqual(["zipped", 1]);
  expect(statSync(join(dir, "run.sh")).mode & 0o100).toBe(0o100);
});

test.each(["", `?checksum=${digest("sha256")}`])("a damaged archive%s is unpacked again", async (query) => {
  const { url } = await serveBody(ZIP);
  const env = newUser();
  writeFileSync(join((await newRun(env)(`${url}/m.zip${query}`)).dir, "main.tf"), "");
  expect((await newRun(env)(`${url}/m.zip${query}`)).text).toBe("zipped");
});

test.each([
  ["tar", []],
  ["tgz", ["-z"]],
  ["tar.bz2", ["-j"]],
])("a %s is unpacked, and //* steps into its folder", async (format, options) => {
  const { url, requests } = await serveBody(tarOf({ "repo-1a2b/vpc/main.tf": "tarred" }, ...options));
  const fetched = await newRun(newUser())(`${url}/get//*/vpc?archive=${format}&sig=x`);
  expect(fetched).toMatchObject({ text: "tarred", subdir: "repo-1a2b/vpc" });
  expect(requests[0].path).toBe("/get?sig=x");
});

test("a SHA-256 spares the next run the download, and a wrong checksum is refused", async () => {
  const { url, requests } = await serveBody(ZIP);
  const env = newUser();
  for (const algorithm of ["sha256", "sha256", "md5"]) await newRun(env)(`${url}/m.zip?checksum=${digest(algorithm)}`);
  expect(requests).toHaveLength(2);
  for (const wrong of ["0".repeat(32), "0".repeat(64)]) {
    await expect(newRun(env)(`${url}/m.zip?checksum=${wrong}`)).rejects.toThrow("not the checksum in the address");
  }
});

test("a download that is cut short is made again", async () => {
  const { url, requests } = await serve((_request, response) =>
    requests.length === 1 ? cutShort(response, ZIP) : response.end(ZIP),
  );
  expect((await newRun(newUser())(`${url}/m.zip`)).text).toBe("zipped");
});

test.each([
  ["zip", () => zipSync({ "../escaped": strToU8("") })],
  ["tar", () => tarOf({ escaped: "" }, "-P", "--transform=s,^,../,")],
  ["zip", () => strToU8("<html>Sign in</html>")],
  ["tgz", () => strToU8("<html>Sign in</html>")],
  ["tgz", () => gzipSync(tarOf({ "main.tf": "x".repeat(5000) }).subarray(0, 2048))],
])("a %s that is damaged, or reaches outside, leaves nothing in the store", async (format, body) => {
  const { url } = await serveBody(body());
  const env = newUser();
  await expect(newRun(env)(`${url}/m.${format}`)).rejects.toThrow(`cannot be unpacked as ${format}`);
  expect(
    readdirSync(join(env.HOME, ".cache/tfpr/sources"), { recursive: true }).filter(
      (name) => !/lease-|entries$/.test(name),
    ),
  ).toEqual([".work"]);
});

test("a page may name the real source in a header or a meta tag, but not a local path or itself", async () => {
  const { url } = await serve(({ url: path = "" }, response) => {
    if (path === "/m.zip") return response.end(ZIP);
    if (path === "/meta?terraform-get=1") return response.end('<meta name="terraform-get" content="./header">');
    const named = { "/header": "/m.zip", "/local": "file:///srv", "/loop": "/loop" }[path.replace(/\?.*/, "")];
    return response.writeHead(200, named && { "x-terraform-get": named }).end();
  });
  const fetch = newRun(newUser());
  expect((await fetch(`${url}/meta`)).text).toBe("zipped");
  await expect(fetch(`${url}/local`)).rejects.toThrow("a path on this machine");
  await expect(fetch(`${url}/loop`)).rejects.toThrow("refers on and on");
  await expect(fetch(`${url}/repo.git`)).rejects.toThrow("For a repository write git:: first");
});

async function privateRegistry(answer: { header?: string; location?: string; versions?: string[] }) {
  return serve(
    ({ url, headers }, response) => {
      if (url === "/.well-known/terraform.json") return response.end('{"modules.v1": "/api/modules"}');
      if (url === "/m.zip") return response.end(ZIP);
      if (headers.authorization !== "Bearer right") return response.writeHead(401).end();
      if (url === "/api/modules/acme/vpc/aws/versions")
        return response.end(
          JSON.stringify({ modules: [{ versions: answer.versions?.map((version) => ({ version })) }] }),
        );
      if (url !== "/api/modules/acme/vpc/aws/1.0.0/download") return response.writeHead(404).end();
      if (answer.header) return response.writeHead(204, { "x-terraform-get": answer.header }).end();
      return response.end(JSON.stringify(answer));
    },
    { tls: true },
  );
}

test("a registry module is found by discovery, with the token of a login, and both subdirectories count", async () => {
  const { commit, address } = newRepository();
  commit({ "modules/vpc/peering/main.tf": "from git" });
  const { host, certificate, requests } = await privateRegistry({ header: `${address}//modules/vpc?ref=main` });
  const env = newUser({ SSL_CERT_FILE: certificate, TG_TF_REGISTRY_TOKEN: "only a fallback" });
  const login = JSON.stringify({ credentials: { [host]: { token: "right" } } });
  writeFiles(env.HOME, { ".terraform.d/credentials.tfrc.json": login });
  const fetch = newRun(env);
  const source = `tfr://${host}/acme/vpc/aws//peering?version=1.0.0`;
  const [fetched] = await Promise.all([fetch(source), fetch(source)]);
  expect(fetched).toMatchObject({ text: "from git", subdir: "modules/vpc/peering" });
  expect(requests).toHaveLength(2);
});

test("a registry module with no version is its latest release, and never a prerelease", async () => {
  const fetchAmong = async (...versions) => {
    const { host, certificate } = await privateRegistry({ location: "/m.zip", versions });
    return newRun(newUser({ SSL_CERT_FILE: certificate, TG_TF_REGISTRY_TOKEN: "right" }))(`tfr://${host}/acme/vpc/aws`);
  };
  expect((await fetchAmong("0.9.0", "2.0.0-rc1", "1.0.0", "0.10.0")).text).toBe("zipped");
  await expect(fetchAmong("2.0.0-rc1")).rejects.toThrow("lists no release of it");
});

test("the default registry can be named, and a refusal says what to do", async () => {
  const { host, certificate } = await privateRegistry({ location: "/m.zip" });
  const env = newUser({ SSL_CERT_FILE: certificate, TG_TF_DEFAULT_REGISTRY_HOST: host });
  await expect(newRun(env)("tfr:///acme/vpc/aws?version=1.0.0")).rejects.toThrow(`Run "tofu login ${host}"`);
  const fetch = newRun({ ...env, TG_TF_REGISTRY_TOKEN: "right" });
  expect((await fetch("tfr:///acme/vpc/aws?version=1.0.0")).text).toBe("zipped");
  await expect(fetch("tfr:///acme/vpc/aws?version=2.0.0")).rejects.toThrow("Check the module's name and version");
});
