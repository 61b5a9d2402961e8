import { expect, test } from "vitest";
import { parseProjectsFile } from "../../src/units/projects-file.ts";

function values(text: string) {
  const { values, errors } = parseProjectsFile("projects.yml", Buffer.from(text));
  if (errors[0]) throw errors[0];
  return values;
}

test.each(["012345678901", "1.10", "12e4567", "0x1F", "12345678901234567890", "12"])(
  "%s stays as written where it is a name or a variable's value",
  (written) => {
    const { projects, apply } = values(`
projects: [{ dir: ${written}, workspaces: [${written}], env: { TF_VAR_id: ${written} } }]
apply: { branches: ${written} }`);
    expect(projects).toMatchObject([{ dir: written, workspaces: [written], env: { TF_VAR_id: written } }]);
    expect(apply.branches).toEqual([written]);
  },
);

test("an amount is a number, however it is written", () => {
  const text = "apply: { parallelism: 4.0 }\nplan: { max_jobs: +10 }\nsteps: { apply: { run: ls, timeout: 1.50 } }";
  expect(values(text)).toMatchObject({
    apply: { parallelism: 4 },
    plan: { max_jobs: 10 },
    steps: { apply: [{ timeoutSeconds: 1.5 }] },
  });
});
