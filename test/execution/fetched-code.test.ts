import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { estate, TOOLS_AND_ENGINES } from "./estate.ts";

const MIRROR = fileURLToPath(new URL("../../.tools/providers", import.meta.url));
const DIGEST = expect.stringMatching(/^[\da-f]{64}$/);
const call = (name, source) => `module "${name}" { source = "${source}" }\n`;

/** Two repositories, an archive and a registry, whose contents a test can move. */
async function sources() {
  const { top, write } = estate({});
  const served = { script: "one", versions: ["1.0.0"] };
  const server = createServer(({ url }, response) => {
    if (url.endsWith("/versions"))
      response.end(JSON.stringify({ modules: [{ versions: served.versions.map((version) => ({ version })) }] }));
    else if (url.endsWith("/download")) response.writeHead(204, { "x-terraform-get": archive }).end();
    else response.end(zipSync({ "main.tf": strToU8("\n"), "run.sh": strToU8(served.script) }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const archive = `${origin}/module.zip`;
  const commit = (name, files) => {
    write(Object.fromEntries(Object.entries(files).map(([path, text]) => [`../${name}/${path}`, text])));
    const script =
      "[ -d .git ] || git init -qb main; git add .; git -c user.name=a -c user.email=a@example.com commit -qm a";
    const options = { cwd: `${top}/${name}`, env: { PATH: process.env.PATH, HOME: top } };
    return String(execFileSync("sh", ["-ec", `${script}; git rev-parse HEAD`], options)).trim();
  };
  const config = `host "registry.example" {\n services = { "modules.v1" = "${origin}/v1/" }\n}\n`;
  return { served, archive, commit, config, git: (name) => `git::file://${top}/${name}//m?ref=main` };
}

test.each(TOOLS_AND_ENGINES)(
  "with %s and the %s engine, whatever has moved is fetched again, and shows in the code",
  async (TG_TF_PATH, engine) => {
    const { served, archive, commit, config, git } = await sources();
    const inner = commit("inner", { "m/main.tf": "" });
    const source = commit("outer", {
      "m/main.tf": `${call("local", "./local")}${call("zip", archive)}resource "null_resource" "a" {}
        module "ranged" {\n source = "registry.example/acme/net/any"\n version = "~> 1.0"\n}`,
      "m/local/main.tf": call("first", git("inner")) + call("second", git("inner")),
    });
    const repo = estate({
      "app/terragrunt.hcl": `terraform { source = "${git("outer")}" }`,
      "../cli.tfrc": `${config}provider_installation {\n filesystem_mirror { path = "${MIRROR}" }\n}`,
    });
    const plan = () => repo.planner({ TG_TF_PATH, TF_CLI_CONFIG_FILE: `${repo.top}/cli.tfrc` }, { engine })("app");
    const reviewed = await plan();
    expect(reviewed).toMatchObject({ kind: "planned" });
    const { code } = reviewed;
    const provider = Object.keys(code).find((name) => /^provider \S+\/hashicorp\/null$/.test(name));
    expect(code).toEqual({
      tool: reviewed.engine.tool,
      source,
      [provider]: expect.stringMatching(/^3\.\d+\.\d+$/),
      "module local.first": inner,
      "module local.second": inner,
      "module zip": DIGEST,
      "module ranged": `1.0.0 (${code["module zip"]})`,
    });

    Object.assign(served, { script: "two", versions: ["1.0.0", "1.1.0"] });
    const moved = { source: commit("outer", { "m/note": "" }), "module local.second": commit("inner", { note: "" }) };
    const later = (await plan()).code;
    expect(later).toMatchObject({ ...moved, "module ranged": expect.stringMatching(/^1\.1\.0 /) });
    expect(later["module zip"]).not.toBe(code["module zip"]);
  },
);

test("an archive that Terragrunt fetches is the same on any runner, whatever is generated or written into it", async () => {
  const { served, archive } = await sources();
  const codeOnNewRunner = async () => {
    const repo = estate({
      "app/terragrunt.hcl": `terraform { source = "${archive}" }
        generate "where" {\n path = "where.tf"\n if_exists = "overwrite"\n contents = "# \${get_terragrunt_dir()}"\n}`,
    });
    repo.on("plan", "pwd >built.txt");
    return (await repo.planner({}, { engine: "terragrunt" })("app")).code;
  };
  const code = await codeOnNewRunner();
  expect(code.source).toEqual(DIGEST);
  expect(await codeOnNewRunner()).toEqual(code);
  served.script = "two";
  expect((await codeOnNewRunner()).source).not.toBe(code.source);
});
