import { isAbsolute, posix, resolve } from "node:path";
import { withoutCredentials } from "@tf-pr-ops/core/text/without-credentials";
import { SourceError } from "./error.ts";

const ARCHIVE_FORMATS = ["tar.gz", "tar.bz2", "tar.xz", "tar.zst", "tgz", "tbz2", "txz", "tzst", "tar", "zip"] as const;
export type ArchiveFormat = (typeof ARCHIVE_FORMATS)[number];

export interface Checksum {
  readonly algorithm: string;
  readonly hex: string;
}

export interface GitLocation {
  readonly kind: "git";
  readonly url: string;
  readonly ref: string | undefined;
  /** How many commits of history to fetch. By default, all. */
  readonly depth: string | undefined;
  /** A private key, in base64. */
  readonly sshKey: string | undefined;
}

export interface RegistryLocation {
  readonly kind: "registry";
  /** Empty for the tool's own registry. */
  readonly host: string;
  readonly module: string;
  /** Undefined for the latest release. */
  readonly version: string | undefined;
}

export interface ArchiveLocation {
  readonly kind: "archive";
  readonly url: string;
  readonly format: ArchiveFormat;
  readonly checksum: Checksum | undefined;
}

/** A web address that answers with the real source. */
export interface PointerLocation {
  readonly kind: "pointer";
  readonly url: string;
}

type Location = GitLocation | RegistryLocation | ArchiveLocation | PointerLocation;

export type RemoteSource = Location & {
  /** What follows `//`, or nothing. */
  readonly subdir: string;
  /** The address without credentials. */
  readonly display: string;
  /** The canonical URL without query and subdirectory, which Terragrunt hashes to name the working copy. */
  readonly cacheName: string;
};

/** A source that only Terragrunt can fetch. `reason` is such as "an S3 source". */
interface UnsupportedSource {
  readonly kind: "unsupported";
  readonly reason: string;
}

export type Source =
  RemoteSource | UnsupportedSource | { readonly kind: "local"; readonly path: string; readonly subdir: string };

/** `getter::base//subdir?query` */
interface Parts {
  readonly getter: string | undefined;
  readonly base: string;
  readonly subdir: string;
  readonly query: string;
}

const SCHEME = /^([a-z][a-z\d+.-]+):\/\//i;
const FORGE = /^(?:https?:\/\/)?(github\.com|gitlab\.com|bitbucket\.org)\/(.*)$/;
const SCP_LIKE = /^([^@/:]+)@([^:/]+):\/?(.+)$/;
const CLOUD_STORAGE = /^(?:[^/:]+\.(amazonaws)\.com|(?:https?:\/\/)?www\.googleapis\.com\/storage)\//;
const EXOTIC_NAMES: Readonly<Record<string, string>> = { s3: "an S3", gcs: "a GCS", hg: "a Mercurial", oci: "an OCI" };
const DIGEST_LENGTHS: Readonly<Record<string, number>> = { md5: 32, sha1: 40, sha256: 64, sha512: 128 };

/** Reads a go-getter address as Terragrunt does. `directory` is the unit's, for a git repository at a relative path. */
export function parseSource(text: string, directory?: string): Source {
  const { getter, base, subdir, query } = detect(split(text), directory);
  const scheme = SCHEME.exec(base)?.[1]?.toLowerCase();
  const kind = getter ?? scheme ?? "file";
  if (kind === "file") {
    const path = base.replace(/^file:\/\//i, "");
    return formatOf(path) || /(^|&)archive=/.test(query)
      ? unsupported("a local archive")
      : { kind: "local", path, subdir };
  }
  if (!["git", "tfr", "http", "https"].includes(kind))
    return unsupported(`${EXOTIC_NAMES[kind] ?? `a ${kind}`} source`);
  if (!scheme) return unsupported(`a ${kind} source that is no URL`);
  const refuse = (problem: string): never => {
    throw new SourceError(`The source ${text} ${problem}.`);
  };
  if (/^\.\.(\/|$)/.test(posix.normalize(subdir))) refuse("names a folder outside its package, after //");
  if (!URL.canParse(base)) {
    refuse(scheme === "ssh" ? "is no URL. After ssh://HOST comes a slash, not a colon" : "is no valid URL");
  }
  const locate = kind === "git" ? gitLocation : kind === "tfr" ? registryLocation : httpLocation;
  const location = locate(base, query, refuse);
  if (location.kind === "unsupported") return location;
  return { ...location, subdir, display: withoutCredentials(text), cacheName: getter ? `${getter}::${base}` : base };
}

function split(text: string): Parts {
  const [, getter, address = "", query = ""] = /^(?:([A-Za-z\d]+)::)?([^?]*)(?:\?(.*))?$/s.exec(text) ?? [];
  const cut = address.indexOf("//", address.includes("://") ? address.indexOf("://") + 3 : 0);
  if (cut === -1) return { getter, base: address, subdir: "", query };
  return { getter, base: address.slice(0, cut), subdir: address.slice(cut + 2).replace(/^\/+|\/+$/g, ""), query };
}

/** Expands the shorthands into a getter and a URL. */
function detect(parts: Parts, directory: string | undefined): Parts {
  const { getter, base, subdir, query } = parts;
  if (getter && (getter !== "git" || SCHEME.test(base) || base.includes("::"))) return parts;
  const [, forge, path = ""] = FORGE.exec(base) ?? [];
  if (forge && !(SCHEME.test(base) && (formatOf(base) || /(^|&)archive=/.test(query)))) {
    const [owner, repository, ...inside] = path.split("/");
    if (!owner || !repository) throw new SourceError(`The source ${base} must look like ${forge}/OWNER/REPOSITORY.`);
    const url = `https://${forge}/${owner}/${repository.replace(/\.git$/, "")}.git`;
    return { getter: "git", base: url, subdir: [...inside, subdir].filter(Boolean).join("/"), query };
  }
  const [, user, host, repository] = SCP_LIKE.exec(base) ?? [];
  if (user && (getter || user === "git"))
    return { ...parts, getter: "git", base: `ssh://${user}@${host}/${repository}` };
  if (getter && (isAbsolute(base) || directory)) return { ...parts, base: `file://${resolve(directory ?? "", base)}` };
  const storage = CLOUD_STORAGE.exec(base);
  return storage ? { ...parts, getter: storage[1] ? "s3" : "gcs" } : parts;
}

type Refuse = (problem: string) => never;

function gitLocation(base: string, query: string, refuse: Refuse): GitLocation {
  const parameters = new URLSearchParams(query);
  const ref = parameters.get("ref") || undefined;
  if (ref && /^-|[\s:*?[\\]/.test(ref)) refuse("has a ref that is no branch, tag or commit");
  const depth = /^[1-9]\d*$/.exec(parameters.get("depth") ?? "")?.[0];
  const url = withoutParameters(base, query, ["ref", "depth", "sshkey"]);
  return { kind: "git", url, ref, depth, sshKey: parameters.get("sshkey")?.replaceAll(" ", "+") };
}

function registryLocation(base: string, query: string, refuse: Refuse): RegistryLocation {
  const { host, pathname } = new URL(base);
  const module = pathname.replace(/^\/|\/$/g, "");
  if (module.split("/").length !== 3)
    refuse("must look like tfr://HOST/NAMESPACE/NAME/SYSTEM, where HOST may be empty");
  const [version, ...more] = new URLSearchParams(query.replaceAll("+", "%2B")).getAll("version");
  if (version !== undefined && (!/^\w[\w.+-]*$/.test(version) || more.length > 0))
    refuse("needs one exact version, as in ?version=1.2.3");
  return { kind: "registry", host: host.toLowerCase(), module, version };
}

function httpLocation(
  base: string,
  query: string,
  refuse: Refuse,
): ArchiveLocation | PointerLocation | UnsupportedSource {
  const parameters = new URLSearchParams(query);
  const url = withoutParameters(base, query, ["archive", "checksum"]);
  const asked = parameters.get("archive");
  const checksum = parameters.get("checksum");
  const format = asked ? ARCHIVE_FORMATS.find((known) => known === asked) : formatOf(base);
  if (checksum?.startsWith("file:")) return unsupported("a source whose checksum is in another file");
  if (format) return { kind: "archive", url, format, checksum: checksum ? parseChecksum(checksum, refuse) : undefined };
  if (asked && asked !== "false") refuse(`has an unknown archive format. Use one of ${ARCHIVE_FORMATS.join(", ")}`);
  if (checksum) refuse("has a checksum but is no archive. Name its format, as in &archive=zip");
  return { kind: "pointer", url };
}

function parseChecksum(text: string, refuse: Refuse): Checksum {
  const [, named, hex = ""] = /^(?:(\w+):)?([\da-f]+)$/.exec(text.toLowerCase()) ?? [];
  const algorithm = Object.keys(DIGEST_LENGTHS).find((name) => DIGEST_LENGTHS[name] === hex.length);
  if (algorithm && (named ?? algorithm) === algorithm) return { algorithm, hex };
  return refuse("has a malformed checksum. Write md5, sha1, sha256 or sha512, a colon, and the digest in hexadecimal");
}

/** Leaves the other parameters byte for byte, since they may be signed. */
function withoutParameters(base: string, query: string, names: readonly string[]): string {
  const kept = query.split("&").filter((pair) => pair !== "" && !names.includes(pair.replace(/=.*/s, "")));
  return kept.length > 0 ? `${base}?${kept.join("&")}` : base;
}

function formatOf(path: string): ArchiveFormat | undefined {
  return ARCHIVE_FORMATS.find((format) => path.endsWith(`.${format}`));
}

function unsupported(reason: string): UnsupportedSource {
  return { kind: "unsupported", reason };
}
