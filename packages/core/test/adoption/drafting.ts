import { parse } from "yaml";
import { draftProjects } from "../../src/adoption/draft-projects.ts";
import { survey } from "../../src/adoption/survey.ts";
import { treeOf } from "../hcl/harness.ts";

export const s3 = (key) => `terraform {\n  backend "s3" {\n    bucket = "acme"\n    key = "${key}"\n  }\n}\n`;
export const PARTIAL = 'terraform {\n  backend "s3" {}\n}\n';
export const settings = (key) => `bucket = "acme"\nkey = "${key}"\n`;

const surveyOf = (files) =>
  survey(treeOf(Object.fromEntries(Object.entries(files).map(([path, text]) => [`/repo/${path}`, text]))), {});

/** The draft, and what the product makes of the repository once it is written. */
export function drafted(repository) {
  const { files, report } = draftProjects(surveyOf(repository));
  const { impact, inventory } = surveyOf({ ...repository, ...files });
  if (impact.problems.length > 0) throw new Error(impact.problems[0].message);
  const { "projects.yml": text, ...pins } = files;
  return {
    text,
    pins,
    projects: parse(text).projects,
    report: report.join("\n"),
    states: Object.fromEntries([...inventory.units].map(([label, unit]) => [label, unit.state().address])),
  };
}
