import { join } from "node:path";
import { actRunner } from "@tf-pr-ops/rehearsal/act/act-runner";
import { callerFiles, ENGINE_ROOT, stageEngine } from "@tf-pr-ops/rehearsal/act/staging";
import { startAzure } from "@tf-pr-ops/rehearsal/azure/azure";
import { createCertificate } from "@tf-pr-ops/rehearsal/azure/certificate";
import { World } from "@tf-pr-ops/rehearsal/world/world";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../../packages/rehearsal/test/github/fixture.ts";
import { AZURERM_ROOT, startBlobStorage } from "./blob-storage.ts";
import { commentsWith, SLOW } from "./rehearse.ts";

const INCLUDE = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n';
const UNITS = {
  "live/network/terragrunt.hcl": INCLUDE,
  "live/network/main.tf": 'output "id" {\n  value = "vnet-1"\n}\n',
  "live/app/terragrunt.hcl": `${INCLUDE}
dependency "network" {
  config_path  = "../network"
  mock_outputs = { id = "mock" }
}
inputs = { network = dependency.network.outputs.id }`,
  "live/app/main.tf": 'variable "network" {}\nresource "terraform_data" "app" {\n  input = var.network\n}\n',
};
const LOCK = { ID: "5f0c1a52-7d1e-4c43-9a55-0d6f3b1c2e77", Operation: "OperationTypeApply", Who: "runner@build-7" };

test("on azurerm, the repository's variables alone sign in, and a stuck lock is released", SLOW, async () => {
  const dir = scratch();
  const certificate = await createCertificate(dir);
  const azure = await startAzure(certificate);
  onTestFinished(azure.stop);
  const storage = await startBlobStorage(certificate, azure.endpoints.signInUrl);
  const world = await World.create({
    runner: actRunner(stageEngine(ENGINE_ROOT, join(dir, "engine"))),
    azure: azure.endpoints,
    files: { ...callerFiles(ENGINE_ROOT), "live/root.hcl": AZURERM_ROOT },
    variables: { ...storage.variables, TG_TF_PATH: "terraform" },
  });
  onTestFinished(() => world.dispose());

  const opened = await world.open({ pr: 1, write: UNITS });
  expect(commentsWith(opened, "Plan succeeded"), opened.log).toHaveLength(2);
  expect(opened.log).toContain('Successfully configured the backend "azurerm"');

  // While this lease stands, nothing can write the blob.
  await storage.lock("app.tfstate", LOCK);
  const released = await world.comment({ pr: 1, body: `/force-unlock -p live/app ${LOCK.ID}` });
  expect(commentsWith(released, "State lock released: `live/app`"), released.log).toHaveLength(1);
  expect(released.gates).toEqual(opened.gates);

  world.activity.review(1, "APPROVED");
  const applied = await world.comment({ pr: 1, body: "/apply" });
  expect(applied.gates[1].conclusion, applied.log).toBe("success");
  const state = JSON.parse(await storage.read("app.tfstate"));
  expect(state.resources[0].instances[0].attributes.input.value).toBe("vnet-1");
});
