import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "selfsigned";

export interface Certificate {
  /** For NODE_EXTRA_CA_CERTS and SSL_CERT_FILE. */
  readonly certPath: string;
  readonly keyPath: string;
}

export const ACCOUNT = "devstoreaccount1";

/** Writes a self-signed certificate for loopback into `dir`. */
export async function createCertificate(dir: string): Promise<Certificate> {
  const pems = await generate([{ name: "commonName", value: "tf-pr-ops rehearsal" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [
      { name: "basicConstraints", cA: true },
      {
        name: "subjectAltName",
        altNames: [
          { type: 7, ip: "127.0.0.1" },
          { type: 2, value: "localhost" },
          { type: 2, value: `${ACCOUNT}.blob.localhost` },
        ],
      },
    ],
  });
  const certificate = { certPath: join(dir, "cert.pem"), keyPath: join(dir, "key.pem") };
  writeFileSync(certificate.certPath, pems.cert);
  writeFileSync(certificate.keyPath, pems.private, { mode: 0o600 });
  return certificate;
}
