import { generateKeyPairSync } from "node:crypto";
import { join } from "node:path";
import { ENGINE_ROOT } from "@tf-pr-ops/rehearsal/act/staging";
import { expect, test } from "vitest";
import { scratch } from "../../packages/rehearsal/test/github/fixture.ts";
import { rehearse, SLOW } from "./rehearse.ts";

test(
  "with a checks App and own runners, drift opens an issue, a dispatch releases and plans, and closing releases",
  SLOW,
  async () => {
    const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
    const unit = "live/dev/westeurope/network";
    const change = (subnets) => ({ pr: 1, write: { [`${unit}/subnets.yaml`]: subnets } });
    const [, drifted, opened, unlocked, dispatched, pushed, closed] = await rehearse(scratch(), {
      estate: join(ENGINE_ROOT, "examples/landing-zone"),
      applied: true,
      variables: { RUNNER_LABEL: "own-runner", TFPR_CHECKS_APP_CLIENT_ID: "Iv1.test" },
      secrets: { TFPR_CHECKS_APP_PRIVATE_KEY: privateKey.export({ type: "pkcs1", format: "pem" }) },
      steps: [
        { shell: 'rm "$STATE_DIR/prod/westeurope/app/terraform.tfstate"' },
        { drift: {} },
        { open: change("app: 10.20.1.0/24") },
        { dispatch: { command: "unlock", pr_number: 1 } },
        { dispatch: { command: "plan", units: "live/prod/westeurope/app" } },
        { push: change("app: 10.20.9.0/24") },
        { close: 1 },
      ],
    });

    expect(drifted.issues, drifted.log).toMatchObject([
      { state: "open", body: expect.stringContaining("terraform_data.app") },
    ]);
    expect(drifted.locks).toEqual({});
    expect(opened.gates[1]?.title, opened.log).toContain("unapplied");
    expect(opened.locks).toEqual({ [unit]: 1 });
    expect(unlocked.locks).toEqual({});
    expect(dispatched.log).toMatch(/Summary - .*1 to add/s);
    expect(dispatched).toMatchObject({ writes: 0, comments: unlocked.comments });
    expect(pushed.locks).toEqual({ [unit]: 1 });
    expect(pushed.comments.filter(({ minimized }) => minimized)).toHaveLength(1);
    expect(closed.locks).toEqual({});
  },
);
