import { dirname, join } from "node:path";
import { inject } from "vitest";
import { AZURERM_ROOT, startBlobStorage } from "../../rehearsal/blob-storage.ts";
import { story } from "./story.ts";

/**
 * A story whose units keep their state in the real azurerm backend, on Azurite: `live/NAME` in the blob
 * `NAME.tfstate`. `main` holds nothing but `files`, unapplied, since only a job can sign in.
 */
export async function azurermStory(files = {}, options = {}) {
  const certPath = process.env.NODE_EXTRA_CA_CERTS;
  const certificate = { certPath, keyPath: join(dirname(certPath), "key.pem") };
  const storage = await startBlobStorage(certificate, inject("azure").signInUrl);
  const repo = await story(
    { "live/root.hcl": AZURERM_ROOT, ...files },
    { ...options, applied: false, variables: { ...storage.variables, TG_TF_PATH: "terraform", ...options.variables } },
  );
  return Object.assign(repo, { storage, blob: async (name) => JSON.parse(await storage.read(`${name}.tfstate`)) });
}
