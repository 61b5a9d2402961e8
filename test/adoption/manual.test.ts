import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseProjectsFile } from "@tf-pr-ops/core/units/projects-file";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));
const pages = globSync(["README.md", "docs/*.md", "examples/*/README.md"], { cwd: root });
const read = (path: string) => readFileSync(join(root, path), "utf8");
const prose = (page: string) => read(page).replace(/^ *```.*?^ *```/gms, "");

const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link leads to a file, and to a heading if it names one", () => {
  const links = pages.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(200);
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test("the README lists every page", () => {
  expect(pages.filter((page) => page.startsWith("docs/") && !read("README.md").includes(`](${page})`))).toEqual([]);
});

test("every example of projects.yml is valid", () => {
  const isAnotherFile = /^(# \.github\/|# atlantis\.yaml|estate:|variables:)/;
  const examples = pages.flatMap((page) =>
    [...read(page).matchAll(/^```yaml\n(.*?)^```/gms)]
      .filter(([, text]) => !isAnotherFile.test(text))
      .map(([, text]) => parseProjectsFile(page, Buffer.from(text))),
  );
  expect(examples.length).toBeGreaterThan(10);
  expect(examples.flatMap(({ errors }) => errors.map((error) => error.render()))).toEqual([]);
});
