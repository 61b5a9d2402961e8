// The jobs of the shipped workflows, for runs that do without act. `host.job(file, name, body, entry)` runs one job, with
// its matrix entry if it has one, and gives whether it succeeded.
// `host.exclusive(pr, work)` is the pull request's concurrency group, and gives false if the run
// was cancelled while it waited. A step gives its outputs, and throws when it fails. Its third argument is the commit
// that the job checks out before it.
export async function runWorkflow(workflow, host) {
  const file = `${workflow}.yml`;
  if (workflow === "unlock") {
    await host.exclusive(host.pr, () => host.job(file, "unlock", (step) => step("unlock", {})));
    return;
  }

  const outputs = {};
  const prepared = await host.job(file, "prepare", async (step) => {
    Object.assign(outputs, await step("gate", workflow === "drift" ? { command: "drift" } : {}));
    if (outputs.head) Object.assign(outputs, await step("discover", { request: outputs.request }, outputs.head));
  });
  const { request, head, mode, command, pr } = outputs;
  const matrixJobs = (inFile, name, stepName, entries) =>
    host.matrix(entries, (entry) => {
      const { shard, environment = "" } = entry;
      const inputs = { shard: String(shard), environment, "manifest-digest": outputs["manifest-digest"] };
      return host.job(inFile, name, (step) => step(stepName, inputs, head), entry);
    });
  const planJobs = (inFile) => matrixJobs(inFile, "plan", "plan", JSON.parse(outputs.matrix));
  const applyJobs = async () => {
    if (!outputs.waves) return host.job("run.yml", "apply", (step) => step("apply", {}, head));
    for (const [index, wave] of JSON.parse(outputs.waves).entries())
      await matrixJobs("waves.yml", `apply-${index + 1}`, "apply", wave);
  };

  if (workflow === "drift") {
    if (mode === "plan") await planJobs(file);
    if (mode) await host.job(file, "report", (step) => step("drift", {}));
    return;
  }

  let closed = true;
  if (prepared && command === "unlock") {
    await host.exclusive(Number(pr), () => host.job(file, "unlock", (step) => step("unlock", { request })));
  } else if (prepared && mode) {
    closed = false;
    await host.exclusive(Number(pr), async () => {
      if (mode === "plan") await planJobs("run.yml");
      const claimed = outputs.claim !== "true" || (await host.job("run.yml", "claim", (step) => step("claim", {})));
      if (mode === "apply" && claimed) await applyJobs();
      closed = await host.job("run.yml", "verdict", (step) => step("merge-gate", { request }));
    });
  }
  if (head && !(prepared && closed)) await host.job(file, "abandon", (step) => step("abandon", { request }));
}
