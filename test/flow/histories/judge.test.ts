import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Diary } from "./diary.ts";
import { judge } from "./judge.ts";
import { startEstate } from "./start.ts";

test("the judge finds a spoilt state, a stray one and a lost object, and takes only a true excuse", async () => {
  const repo = await startEstate({ shape: "plain", store: "git", mode: "plan" });
  const { stateDir } = repo.surroundings;
  const diary = new Diary(stateDir);
  const pull = diary.addPull();
  const findings = async () => (await judge(repo, diary)).map((finding) => finding.split(",")[0]);
  const tell = (body) => diary.seen.issues.push({ state: "open", body });

  await diary.record("spoil", pull, () => {
    cpSync(join(stateDir, "a"), join(stateDir, "stray"), { recursive: true });
    appendFileSync(join(stateDir, "made"), "an-id\n");
    return repo.tamper("a", "v0", "spoilt");
  });
  pull.end = "merged green";
  tell("`live/a` differs: #1 applied it");
  expect(await findings()).toEqual([
    '"#1 spoil" made an object that no state holds',
    "live/a has changes on main",
    "the state stray has resources",
  ]);

  pull.end = "closed";
  diary.lost = [];
  tell(`Nothing manages ${stateDir}/stray/terraform.tfstate`);
  await repo.tamper("plain", "v0", "spoilt");
  tell("`roots/plain` differs: #1 applied it");
  expect(await findings()).toEqual(["roots/plain has changes on main"]);
});
