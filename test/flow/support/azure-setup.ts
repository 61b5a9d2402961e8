import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startAzure } from "@tf-pr-ops/rehearsal/azure/azure";
import { createCertificate } from "@tf-pr-ops/rehearsal/azure/certificate";

/** One Azurite for every flow test. Workers start after this, so they trust its certificate. */
export default async function setup(project) {
  const dir = mkdtempSync(join(tmpdir(), "tfpr-azure-"));
  const certificate = await createCertificate(dir);
  process.env.NODE_EXTRA_CA_CERTS = certificate.certPath;
  const azure = await startAzure(certificate);
  project.provide("azure", azure.endpoints);
  return async () => {
    await azure.stop();
    rmSync(dir, { recursive: true, force: true });
  };
}
