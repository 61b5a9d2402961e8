import { expect, test } from "vitest";
import { edit, green, lastComment, red, story, unit } from "./support/story.ts";

test.each(["tofu", "terraform"])(
  "with %s, a remote state's reader waits for an output that is gained",
  async (tool) => {
    const repo = await story(unit("net"), { withAzure: false, variables: { TG_TF_PATH: tool } });
    const reader = (step) =>
      edit(
        "dns",
        `\${data.terraform_remote_state.net.outputs${step}}`,
        `data "terraform_remote_state" "net" {
  backend = "local"
  config  = { path = "${repo.surroundings.stateDir}/net/terraform.tfstate" }
}`,
      );
    const gained = edit("net", "v1", 'output "zone_id" { value = "z1" }');
    const mistyped = await repo.open({ pr: 1, write: { ...gained, ...unit("dns"), ...reader('["zoneid"]') } });
    expect(lastComment(mistyped, "Plan failed")).toContain(
      'live/net will have no output "zoneid". Did you mean "zone_id"?',
    );

    const fixed = await repo.push({ pr: 1, write: reader(".zone_id") });
    expect(lastComment(fixed, "Plan deferred: `live/dns`")).toContain("outputs of `live/net`");
    await repo.approve(1);
    expect((await repo.say("/apply")).gates[1]).toEqual(red("1 unit with a new plan to review: comment /apply"));
    expect([(await repo.say("/apply")).gates[1], repo.live("dns")]).toEqual([green("2 units applied"), "z1"]);
  },
);

test("a lock on a dependent stops only an apply that changes what one of its versions reads", async () => {
  const net = (tag, zone) =>
    edit("net", "v1", `output "tag" { value = "${tag}" }\noutput "zone" { value = "${zone}" }`);
  const repo = await story(
    { ...unit("net"), ...net("t1", "z1"), ...unit("app", { uses: "net" }) },
    { withAzure: false },
  );
  const config = "live/app/terragrunt.hcl";
  const readsZone = unit("app", { uses: "net" })[config].replace("outputs.value", "outputs.zone");
  await repo.open({ pr: 2, write: { [config]: readsZone } });

  await repo.openApproved(net("t1", "z2"));
  expect(lastComment(await repo.say("/apply"), "Apply blocked: `live/net`")).toContain("a dependent unit is locked");
  await repo.push({ pr: 1, write: net("t2", "z1") });
  const { gates } = await repo.say("/apply");
  expect([gates[1], repo.state("net").outputs.tag.value]).toEqual([red("Unit locked by another PR"), "t2"]);
});
