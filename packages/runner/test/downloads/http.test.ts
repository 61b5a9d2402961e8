import { connect } from "node:net";
import { expect, test } from "vitest";
import { Http, proxyFor } from "../../src/downloads/http.ts";
import { newUser, serve, writeFiles } from "./loopback.ts";

test("a token does not follow a redirect to another origin", async () => {
  const storage = await serve((_request, response) => response.end("body"));
  const registry = await serve((_request, response) => response.writeHead(302, { location: storage.url }).end());
  expect((await new Http(newUser()).read(new URL(registry.url), "Bearer token")).text).toBe("body");
  expect(registry.requests[0].authorization).toBe("Bearer token");
  expect(storage.requests[0].authorization).toBeUndefined();
});

test("the target of a redirect gets its own login from .netrc", async () => {
  const storage = await serve((_request, response) => response.end());
  const registry = await serve((_request, response) => response.writeHead(302, { location: storage.url }).end());
  const env = newUser();
  writeFiles(env.HOME, { ".netrc": `machine ${storage.host} login ann password s3` });
  await new Http(env).read(new URL(registry.url), "Bearer token");
  expect(storage.requests[0].authorization).toBe(`Basic ${btoa("ann:s3")}`);
});

test("a 503 is tried again, and a 404 is not", async () => {
  const statuses = [503, 404, 200];
  const { url } = await serve((_request, response) => response.writeHead(statuses.shift() ?? 500).end());
  await expect(new Http(newUser()).read(new URL(url))).rejects.toThrow("answered 404");
  expect(statuses).toEqual([200]);
});

test("a certificate is trusted only when SSL_CERT_FILE names it", async () => {
  const { url, certificate } = await serve((_request, response) => response.end("ok"), { tls: true });
  await expect(new Http(newUser()).read(new URL(url))).rejects.toThrow(/self.signed/);
  expect((await new Http(newUser({ SSL_CERT_FILE: certificate })).read(new URL(url))).text).toBe("ok");
});

test("a login comes from the URL, else from the host's entry in .netrc", async () => {
  const { url, host, requests } = await serve((_request, response) => response.end());
  const env = newUser();
  writeFiles(env.HOME, { ".netrc": "machine other login x password y\nmachine 127.0.0.1\n  login ann\n  password s3" });
  await new Http(env).read(new URL(url));
  await new Http(env).read(new URL(`http://bo:p%40ss@${host}`));
  expect(requests.map(({ authorization = "" }) => atob(authorization.slice(6)))).toEqual(["ann:s3", "bo:p@ss"]);
});

test("a request goes through the proxy that the environment names", async () => {
  const site = await serve((_request, response) => response.end("proxied"));
  const proxy = await serve((_request, response) => response.end("proxied"));
  proxy.server.on("connect", (_request, socket) => {
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(Number(new URL(site.url).port), "127.0.0.1")).pipe(socket);
  });
  const http = new Http(newUser({ http_proxy: proxy.host }));
  expect((await http.read(new URL("http://modules.invalid/"))).text).toBe("proxied");
});

test.each([
  ["https://a.example.com", "", "http://proxy:1"],
  ["https://a.example.com", "example.com", ""],
  ["https://a.example.com:8443", "other, .example.com:8443", ""],
  ["https://notexample.com", "example.com", "http://proxy:1"],
  ["https://a.example.com", "*", ""],
  ["https://127.0.0.1:8443", "", ""],
  ["http://a.example.com", "", ""],
])("%s with NO_PROXY=%j uses the proxy %j", (url, NO_PROXY, proxy) => {
  expect(proxyFor(new URL(url), { HTTPS_PROXY: "proxy:1", NO_PROXY })).toBe(proxy);
});
