import { Buffer } from "node:buffer";
import { ValueError } from "../diagnostics.ts";
import type { Call } from "../scope.ts";
import { unknown, type Value } from "../values.ts";
import { type FunctionSet, fn, integer, text, variadic } from "./define.ts";
import { decodeBase64, decodeUtf8 } from "./encodings.ts";
import { loadBcrypt, loadCrypto } from "./libraries.cjs";

type Digest = (content: Uint8Array | string) => string;

function digest(algorithm: string, encoding: "hex" | "base64"): Digest {
  return (content) => loadCrypto().createHash(algorithm).update(content).digest(encoding);
}

/** Each is a function of a string, and with "file" before its name a function of a file. */
export const DIGESTS: readonly (readonly [string, Digest])[] = [
  ["base64sha256", digest("sha256", "base64")],
  ["base64sha512", digest("sha512", "base64")],
  ...["md5", "sha1", "sha256", "sha512"].map((name) => [name, digest(name, "hex")] as const),
];

const UUID_NAMESPACES = new Map(
  Object.entries({ dns: 0, url: 1, oid: 2, x500: 4 }).map(([name, n]) => [
    name,
    `6ba7b81${n}-9dad-11d1-80b4-00c04fd430c8`,
  ]),
);
const BCRYPT = { minCost: 4, defaultCost: 10, maxCost: 16, maxBytes: 72 };

function formatUuid(bytes: Uint8Array, version: number): string {
  const marked = bytes
    .slice(0, 16)
    .map((byte, at) => (at === 6 ? (byte & 0x0f) | (version << 4) : at === 8 ? (byte & 0x3f) | 0x80 : byte));
  return Buffer.from(marked)
    .toString("hex")
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

function nameUuid(namespace: string, name: string): string {
  const hex = (UUID_NAMESPACES.get(namespace) ?? namespace).replace(/^urn:uuid:|^\{|\}$|-/g, "");
  if (!/^[\da-f]{32}$/i.test(hex))
    throw new ValueError("this is not a namespace", "Give dns, url, oid, x500 or a UUID.");
  return formatUuid(loadCrypto().createHash("sha1").update(hex, "hex").update(name).digest(), 5);
}

function bcrypt(secret: string, cost: number, { scope, range }: Call): Value {
  if (cost > BCRYPT.maxCost) throw new ValueError(`the cost exceeds the limit of ${BCRYPT.maxCost}`, "Lower it.", true);
  if (Buffer.byteLength(secret) > BCRYPT.maxBytes)
    throw new ValueError(`the string is over ${BCRYPT.maxBytes} bytes`, "Shorten it.");
  const salt = scope.host.system?.randomBytes(16);
  if (salt === undefined) return unknown("a random salt", range);
  const { encodeBase64, hashSync } = loadBcrypt();
  const rounds = String(cost < BCRYPT.minCost ? BCRYPT.defaultCost : cost).padStart(2, "0");
  return hashSync(secret, `$2a$${rounds}$${encodeBase64(salt, salt.length)}`);
}

/** Node refuses PKCS #1 v1.5 padding in decryption, so it is removed here. */
function rsaDecrypt(ciphertext: Buffer, key: string): Buffer {
  const failure = new ValueError(
    "the key does not decrypt the text",
    "Give the matching RSA private key, in PEM form and with no passphrase.",
  );
  const { constants, privateDecrypt } = loadCrypto();
  let padded: Buffer;
  try {
    padded = privateDecrypt({ key, padding: constants.RSA_NO_PADDING, passphrase: "" }, ciphertext);
  } catch {
    throw failure;
  }
  const end = padded.indexOf(0, 2);
  if (padded.readUInt16BE() !== 2 || end < 10) throw failure;
  return padded.subarray(end + 1);
}

export const HASH_FUNCTIONS: FunctionSet = {
  ...Object.fromEntries(DIGESTS.map(([name, hash]) => [name, fn([text], ([value]) => hash(value))])),
  bcrypt: variadic([text], integer, ([secret], [cost = BCRYPT.defaultCost], call) => bcrypt(secret, cost, call), 1),
  rsadecrypt: fn([text, text], ([ciphertext, key]) =>
    decodeUtf8(rsaDecrypt(decodeBase64(ciphertext), key), "Encrypt text, not binary data."),
  ),
  uuid: fn([], (_, { scope: { host }, range }) =>
    host.system ? formatUuid(host.system.randomBytes(16), 4) : unknown("a random UUID", range),
  ),
  uuidv5: fn([text, text], ([namespace, name]) => nameUuid(namespace, name)),
};
