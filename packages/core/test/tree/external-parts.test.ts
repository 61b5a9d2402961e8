import { parseLfsPointer } from "@tf-pr-ops/core/tree/external-parts";
import { resolveSubmoduleUrl, routesTo } from "@tf-pr-ops/core/tree/git-urls";
import { expect, test } from "vitest";

const SERVER = "https://github.example";

test.each([
  ["../modules.git", `${SERVER}/acme/live`, `${SERVER}/acme/modules.git`],
  ["../../other/modules", `${SERVER}/acme/live.git/`, `${SERVER}/other/modules`],
  ["./inner", "/srv/outer.git", "/srv/outer.git/inner"],
  ["../../other/inner.git", "git@git.example:acme/outer.git", "git@git.example:other/inner.git"],
  ["git@git.example:acme/a.git", `${SERVER}/acme/live`, "git@git.example:acme/a.git"],
])("the submodule URL %s in %s is %s", (written, parent, url) => {
  expect(resolveSubmoduleUrl(written, parent)).toBe(url);
});

test.each([
  "git@github.example:acme/a.git",
  "org-1@GitHub.example:acme/a.git",
  "ssh://git@github.example:22/acme/a.git",
  "git://github.example/acme/a.git",
])("%s is asked over HTTPS with each token, and last as it is written", (url) => {
  const web = `${SERVER}/acme/a.git`;
  expect(routesTo(url, SERVER, ["one", "two"])).toEqual([
    { url: web, token: "one" },
    { url: web, token: "two" },
    { url: web },
    { url },
  ]);
});

test.each([
  "https://git.example/acme/a.git",
  "https://github.example.git.example/acme/a.git",
  "https://github.example@git.example/acme/a.git",
  "https://github.example:8443/acme/a.git",
  "http://github.example/acme/a.git",
  "git@git.example:acme/a.git",
  "/srv/a.git",
  "file:///srv/a.git",
])("%s gets no token", (url) => {
  const routes = routesTo(url, SERVER, ["one"]);
  expect(routes.filter(({ token }) => token)).toEqual([]);
  expect(routes.at(-1)).toEqual({ url });
});

test("a pointer is known with either line ending, and prose about one is not", () => {
  const oid = "4d".repeat(32);
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize 10\n`;
  const parse = (text) => parseLfsPointer(Buffer.from(text));
  expect([pointer, pointer.replaceAll("\n", "\r\n")].map(parse)).toEqual([
    { oid, size: 10 },
    { oid, size: 10 },
  ]);
  expect([`Like this:\n${pointer}`, `${pointer}is a pointer`, ""].map(parse)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
