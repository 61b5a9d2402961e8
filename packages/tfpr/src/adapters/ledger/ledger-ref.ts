import { randomUUID } from "node:crypto";
import { LEDGER_FILE, LEDGER_REF } from "./ledger-file.ts";
import { attempts } from "./retry.ts";
import type { RunGit } from "./scratch-repository.ts";

/** How far back a commit is looked for when the answer to its push was lost, and others have pushed since. */
const SEARCH_DEPTH = 200;
const FETCHED = "refs/fetched";
/** Answers that a second try would not change. */
const REFUSAL = /returned error: 40[13]|repository .* not found|Authentication failed|could not read Username|declined/;

export interface Tip {
  /** Undefined while the ref does not exist. */
  readonly commit: string | undefined;
  readonly content: Buffer;
}

/** The ledger's ref on the server. One call must end before the next starts, since they share a repository. */
export class LedgerRef {
  readonly #git: RunGit;
  readonly #url: string;
  readonly #second: number;

  constructor(git: RunGit, url: string, second: number) {
    this.#git = git;
    this.#url = url;
    this.#second = second;
  }

  async read(): Promise<Tip> {
    if (!(await this.#fetch(1))) return { commit: undefined, content: Buffer.alloc(0) };
    const output = await this.#local(["cat-file", "--batch"], Buffer.from(`${FETCHED}:${LEDGER_FILE}\n${FETCHED}\n`));
    const start = output.indexOf("\n") + 1;
    const size = /^\w+ blob (\d+)\n$/.exec(output.toString("latin1", 0, start))?.[1];
    if (size === undefined) {
      throw new Error(`Its commit has no file ${LEDGER_FILE}. Upgrade tf-pr-ops, or put the ref back where it was.`);
    }
    const end = start + Number(size);
    return { commit: output.toString("latin1", end + 1).split(" ", 1)[0], content: output.subarray(start, end) };
  }

  /** Commits `content` on top of `parent`. Gives false when the ref has moved from there. */
  async swap(parent: string | undefined, content: Buffer): Promise<boolean> {
    const commit = await this.#commit(parent, content);
    const lease = `--force-with-lease=${LEDGER_REF}:${parent ?? ""}`;
    let sent = false;
    let failure = "";
    for await (const _ of attempts(this.#second)) {
      const args = ["push", "--porcelain", "--no-recurse-submodules", lease, this.#url, `${commit}:${LEDGER_REF}`];
      const { ok, stdout, stderr } = await this.#git(args);
      if (ok) return true;
      const rejection = /\[(remote )?rejected\].*/.exec(stdout.toString())?.[0];
      // Even the server's rejection may answer a repeat of a push that it took: curl resends on a broken connection.
      sent ||= !rejection?.includes("stale info");
      failure = [stderr, rejection].join("\n");

      const history = await this.#history(sent ? SEARCH_DEPTH : 1);
      if (history.includes(commit)) return true;
      if (history[0] !== parent) return false;
      if (REFUSAL.test(failure)) break;
    }
    throw new Error(failure);
  }

  /** Gives false only when the server says that it has no such ref. */
  async #fetch(depth: number): Promise<boolean> {
    const args = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", `--depth=${depth}`];
    let failure = "";
    for await (const _ of attempts(this.#second)) {
      const { ok, stderr } = await this.#git([...args, this.#url, `+${LEDGER_REF}:${FETCHED}`]);
      if (ok) return true;
      if (stderr.includes(`couldn't find remote ref ${LEDGER_REF}`)) return false;
      failure = stderr;
      if (REFUSAL.test(failure)) break;
    }
    throw new Error(failure);
  }

  /** The ref's commits, newest first. */
  async #history(depth: number): Promise<string[]> {
    if (!(await this.#fetch(depth))) return [];
    return (await this.#local(["rev-list", FETCHED])).toString().trim().split("\n");
  }

  /** fast-import makes the file, the tree and the commit in one process, and never signs. */
  async #commit(parent: string | undefined, content: Buffer): Promise<string> {
    // Without the random id, two jobs that make the same change in one second would make one commit, and both win.
    const message = `Update the ledger\n\n${randomUUID()}\n`;
    const head = [
      "commit refs/written",
      "mark :1",
      "committer tf-pr-ops <tf-pr-ops@users.noreply.github.com> now",
      `data ${message.length}\n${message}`,
      ...(parent ? [`from ${parent}`] : []),
      `M 100644 inline ${LEDGER_FILE}`,
      `data ${content.length}\n`,
    ];
    const stream = Buffer.concat([Buffer.from(head.join("\n")), content, Buffer.from("\n\nget-mark :1\n")]);
    return (await this.#local(["fast-import", "--quiet", "--force", "--date-format=now"], stream)).toString().trim();
  }

  async #local(args: readonly string[], input?: Buffer): Promise<Buffer> {
    const { ok, stdout, stderr } = await this.#git(args, input);
    if (!ok) throw new Error(`git ${args[0]} failed: ${stderr}`);
    return stdout;
  }
}
