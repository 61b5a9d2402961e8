// The bare limit of discovery: walk the tree and read every .hcl file.
import { readdirSync, readFileSync } from "node:fs";

const folders = ["."];
let units = 0;
for (const folder of folders) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory() && entry.name !== ".git") folders.push(path);
    else if (entry.name.endsWith(".hcl")) readFileSync(path);
    if (entry.name === "terragrunt.hcl") units++;
  }
}
console.log(units);
