import { expect, test } from "vitest";
import { parseSource } from "../../src/sources/address.ts";

test.each([
  ["github.com/acme/mods//vpc?ref=v1", "https://github.com/acme/mods.git", "vpc", "v1"],
  ["github.com/acme/mods/net//vpc", "https://github.com/acme/mods.git", "net/vpc", undefined],
  ["https://github.com/acme/mods.git//vpc", "https://github.com/acme/mods.git", "vpc", undefined],
  ["git::github.com/acme/mods?ref=a/b", "https://github.com/acme/mods.git", "", "a/b"],
  ["gitlab.com/acme/mods//vpc/", "https://gitlab.com/acme/mods.git", "vpc", undefined],
  ["bitbucket.org/acme/mods", "https://bitbucket.org/acme/mods.git", "", undefined],
  ["git@github.com:acme/mods.git//vpc?ref=v1&depth=1", "ssh://git@github.com/acme/mods.git", "vpc", "v1"],
  ["git::git@ssh.dev.azure.com:v3/org/p/r//vpc", "ssh://git@ssh.dev.azure.com/v3/org/p/r", "vpc", undefined],
  ["git::deploy@example.com:mods.git", "ssh://deploy@example.com/mods.git", "", undefined],
  ["git::ssh://git@example.com:2222/mods.git//a//b", "ssh://git@example.com:2222/mods.git", "a//b", undefined],
  ["git::https://dev.azure.com/o/My%20P/_git/r?ref=v1%2B2", "https://dev.azure.com/o/My%20P/_git/r", "", "v1+2"],
  ["git://example.com/mods.git", "git://example.com/mods.git", "", undefined],
  ["git::file:///srv/mods//vpc", "file:///srv/mods", "vpc", undefined],
  ["git::/srv/mods?ref=main", "file:///srv/mods", "", "main"],
  ["git::../mods//vpc", "file:///live/mods", "vpc", undefined],
])("%s is a git repository", (text, url, subdir, ref) => {
  expect(parseSource(text, "/live/unit")).toMatchObject({ kind: "git", url, subdir, ref });
});

test.each([
  ["../modules//vpc", { kind: "local", path: "../modules", subdir: "vpc" }],
  ["file:///srv/modules", { kind: "local", path: "/srv/modules", subdir: "" }],
  ["modules/a@b", { kind: "local", path: "modules/a@b" }],
  ["tfr:///acme/vpc/aws?version=1.2.3", { kind: "registry", host: "", module: "acme/vpc/aws", version: "1.2.3" }],
  ["tfr://r.io:8443/acme/vpc/aws//sub?version=1.0.0+b", { host: "r.io:8443", subdir: "sub", version: "1.0.0+b" }],
  ["https://x.io/m.tar.gz//*", { kind: "archive", format: "tar.gz", url: "https://x.io/m.tar.gz", subdir: "*" }],
  ["https://x.io/m?sig=a%2Fb+c&archive=zip", { kind: "archive", format: "zip", url: "https://x.io/m?sig=a%2Fb+c" }],
  [`https://x.io/m.zip?checksum=${"A".repeat(40)}`, { checksum: { algorithm: "sha1", hex: "a".repeat(40) } }],
  ["https://github.com/acme/mods/archive/v1.zip", { kind: "archive" }],
  ["https://bucket.s3.amazonaws.com/m.zip", { kind: "archive" }],
  ["https://x.io/module", { kind: "pointer" }],
  ["git@github.com:acme/mods.git//vpc?ref=v1", { cacheName: "git::ssh://git@github.com/acme/mods.git" }],
])("%s is understood", (text, expected) => {
  expect(parseSource(text)).toMatchObject(expected);
});

test.each([
  ["s3::https://s3.amazonaws.com/bucket/m.zip", "an S3 source"],
  ["bucket.s3-eu-west-1.amazonaws.com/m.zip", "an S3 source"],
  ["www.googleapis.com/storage/v1/bucket/m.zip", "a GCS source"],
  ["hg::https://example.com/m", "a Mercurial source"],
  ["oci://example.com/m", "an OCI source"],
  ["git::codecommit::eu-west-1://mods", "a git source that is no URL"],
  ["../m.zip", "a local archive"],
  ["https://x.io/m.zip?checksum=file:https://x.io/SUMS", "a source whose checksum is in another file"],
])("%s is left to Terragrunt", (text, reason) => {
  expect(parseSource(text)).toEqual({ kind: "unsupported", reason });
});

test.each([
  ["github.com/acme", "OWNER/REPOSITORY"],
  ["git::ssh://git@example.com:acme/mods.git", "a slash, not a colon"],
  ["github.com/acme/mods?ref=--upload-pack=x", "no branch, tag or commit"],
  ["github.com/acme/mods//a/../../b", "outside its package"],
  ["tfr:///acme/vpc/aws?version=", "one exact version"],
  ["tfr:///acme/vpc/aws?version=~>1.0", "one exact version"],
  ["tfr://acme/vpc/aws?version=1.0.0", "HOST may be empty"],
  ["https://x.io/m?archive=rar", "unknown archive format"],
  ["https://x.io/m.zip?checksum=sha256:abc", "malformed checksum"],
  [`https://x.io/m?checksum=${"a".repeat(64)}`, "is no archive"],
])("%s is refused with its fix", (text, message) => {
  expect(() => parseSource(text)).toThrow(message);
});

test("what is shown of an address holds no credentials, even when it is malformed", () => {
  const shown = (text: string) => Reflect.get(parseSource(text), "display");
  expect(shown("git::https://me:s3cret@x.io/m.git//a?ref=v1")).toBe("git::https://x.io/m.git//a?ref=v1");
  expect(shown("git::https://s3cret@x.io/m.git")).toBe("git::https://x.io/m.git");
  expect(shown("git@x.io:m.git?sshkey=s3cret&ref=v1")).toBe("git@x.io:m.git?sshkey=REDACTED&ref=v1");
  expect(shown("https://x.io:8443/m@1.zip?sig=s3cret")).toBe("https://x.io:8443/m@1.zip?sig=REDACTED");
  expect(() => parseSource("git::https://me:s3/cret@x.io/m.git")).toThrow("The source git::https://x.io/m.git is no");
});
