import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { createMessage, generateKey, sign } from "openpgp";
import { PLATFORM } from "../../src/providers/layout.ts";
import { serve } from "../downloads/loopback.ts";

const BINARY = "terraform-provider-null_v3.3.0";
const MIRROR = join(import.meta.dirname, "../../../../.tools/providers");
export const ARCHIVE_NAME = `terraform-provider-null_3.3.0_${PLATFORM}.zip`;
const [os, arch] = PLATFORM.split("_");

const binary = readFileSync(join(MIRROR, "registry.terraform.io/hashicorp/null/3.3.0", PLATFORM, BINARY));
export const ARCHIVE = zipSync({ [BINARY]: [binary, { os: 3, attrs: 0o100755 << 16 }] }, { level: 0 });
export const SHASUM = createHash("sha256").update(ARCHIVE).digest("hex");
const SUMS = `${SHASUM}  ${ARCHIVE_NAME}\n`;

const key = await generateKey({
  type: "rsa",
  rsaBits: 2048,
  userIDs: [{ name: "Test" }],
  format: "object",
  date: new Date(2020, 0),
});
const signatureOf = async (text: string) =>
  sign({
    message: await createMessage({ binary: strToU8(text) }),
    signingKeys: key.privateKey,
    detached: true,
    format: "binary",
  });

interface Behaviour {
  tls?: boolean;
  token?: string;
  signsOtherSums?: boolean;
  sendArchive?: (response: ServerResponse, attempt: number) => unknown;
}

/** A provider registry on loopback that serves the real null provider, with signed checksums. */
export async function providerRegistry(behaviour: Behaviour = {}) {
  const signature = await signatureOf(behaviour.signsOtherSums ? "other" : SUMS);
  const documents: Record<string, unknown> = {
    "/.well-known/terraform.json": { "providers.v1": "/v1/" },
    "/v1/hashicorp/null/versions": { versions: [{ version: "3.3.0", protocols: ["5.0"], platforms: [{ os, arch }] }] },
    [`/v1/hashicorp/null/3.3.0/download/${os}/${arch}`]: {
      protocols: ["5.0"],
      os,
      arch,
      filename: ARCHIVE_NAME,
      shasum: SHASUM,
      download_url: "/archive",
      shasums_url: "/sums",
      shasums_signature_url: "/signature",
      signing_keys: {
        gpg_public_keys: [{ key_id: key.publicKey.getKeyID().toHex(), ascii_armor: key.publicKey.armor() }],
      },
    },
  };
  let downloads = 0;
  const { sendArchive = (response) => response.end(ARCHIVE), token } = behaviour;
  const site = await serve(({ url = "", headers }, response) => {
    if (url === "/archive") return sendArchive(response, ++downloads);
    if (url === "/sums") return response.end(SUMS);
    if (url === "/signature") return response.end(signature);
    if (token && url.startsWith("/v1") && headers.authorization !== `Bearer ${token}`)
      return response.writeHead(401).end();
    return response
      .writeHead(url in documents ? 200 : 404, { "content-type": "application/json" })
      .end(JSON.stringify(documents[url]));
  }, behaviour);
  /** Makes this the public registry of both tools. */
  const cliConfig = ["registry.terraform.io", "registry.opentofu.org"]
    .map((host) => `host "${host}" {\n  services = { "providers.v1" = "${site.url}/v1/" }\n}\n`)
    .join("");
  return { ...site, cliConfig, downloads: () => downloads };
}

export const moduleUsing = (source = "hashicorp/null") =>
  `terraform {\n  required_providers {\n    null = { source = "${source}" }\n  }\n}\nresource "null_resource" "this" {}\n`;

/** The provider's binaries that take up space below `dir`. Links are not followed. */
export function unpackedCopies(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const path = join(dir, entry.name);
    return entry.isDirectory() ? unpackedCopies(path) : entry.isFile() && entry.name === BINARY ? [path] : [];
  });
}
