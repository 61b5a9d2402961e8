import { cpSync, existsSync, mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Spares the GitHub stand-in from asking git the same thing twice. The product's own calls to git are untouched. */
export function spareGit(repo) {
  const { records } = repo.github;
  const { repository } = records;
  const [resolve, read, checkOut] = ["resolve", "read", "checkOut"].map((name) => repository[name].bind(repository));
  const answers = new Map();
  const once = (key, ask) => {
    if (answers.get(key) === undefined) answers.set(key, ask());
    return answers.get(key);
  };

  repository.resolve = (name) => {
    if (/^[0-9a-f]{40}$/.test(name)) return once(name, () => resolve(name));
    const looseRef = join(repository.path, name);
    return /^refs\/(heads|pull)\//.test(name) && existsSync(looseRef)
      ? readFileSync(looseRef, "utf8").trim()
      : resolve(name);
  };
  repository.read = (sha, path) => once(`${sha}:${path}`, () => [read(sha, path)])[0];
  // A clone holds every branch, so it serves only until one of them moves.
  repository.checkOut = (sha, dir) => {
    const clone = once(`${sha} after ${records.branchMoves.length} moves`, () => {
      const pristine = mkdtempSync(join(repo.surroundings.scratch, "clone-"));
      checkOut(sha, pristine);
      return pristine;
    });
    cpSync(clone, dir, { recursive: true });
  };
}
