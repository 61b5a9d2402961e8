import { type Pin, PinError, type ToolName } from "./pins.ts";

export const DEFAULT_VERSIONS: Readonly<Record<ToolName, string>> = {
  tofu: "1.11.5",
  terraform: "1.15.5",
  terragrunt: "1.0.6",
  conftest: "0.68.0",
  checkov: "3.2.489",
  infracost: "0.10.45",
  sops: "3.13.1",
};

export const TOOL_TITLES: Readonly<Record<ToolName, string>> = {
  tofu: "OpenTofu",
  terraform: "Terraform",
  terragrunt: "Terragrunt",
  conftest: "Conftest",
  checkov: "Checkov",
  infracost: "Infracost",
  sops: "sops",
};

type Wanted =
  /** Whatever is on PATH, else `fallback`. */
  | { readonly kind: "any"; readonly fallback: string }
  /** Any release of a series such as `1.11`. The default is the fallback only if it is one of them. */
  | { readonly kind: "series"; readonly series: string; readonly fallback: string | undefined }
  | { readonly kind: "exact"; readonly version: string }
  | { readonly kind: "unreadable" };

export function unpinned(tool: ToolName): Pin {
  return { tool, text: "latest", source: "The default" };
}

/** A version goes into a URL and a path, and a pull request can write it, so only these shapes pass. */
export function wantedBy(pin: Pin): Wanted {
  const fallback = DEFAULT_VERSIONS[pin.tool];
  const text = pin.text.replace(/^(prefix:)?v?(?=\d)/, "");
  if (text === "latest" || text === "system") return { kind: "any", fallback };
  if (/^\d+\.\d+\.\d+(-[a-z]+\.?\d+)?$/.test(text)) return { kind: "exact", version: text };
  if (!/^\d+(\.\d+)?$/.test(text)) return { kind: "unreadable" };
  return { kind: "series", series: text, fallback: fallback.startsWith(`${text}.`) ? fallback : undefined };
}

export function satisfies(version: string | undefined, wanted: Wanted): boolean {
  switch (wanted.kind) {
    case "any":
      return true;
    case "series":
      return version?.startsWith(`${wanted.series}.`) ?? false;
    case "exact":
      return version === wanted.version;
    case "unreadable":
      return false;
  }
}

/** What to download when PATH has no match. "The newest" is never looked up: a plan and its apply could differ. */
export function versionToInstall(wanted: Wanted): string | undefined {
  if (wanted.kind === "unreadable") return undefined;
  return wanted.kind === "exact" ? wanted.version : wanted.fallback;
}

export function whyNotInstallable({ tool, text, source }: Pin): PinError {
  return new PinError(
    source,
    `${source} asks for ${TOOL_TITLES[tool]} ${JSON.stringify(text.slice(0, 60))}, which is not one release.`,
    `Write a full version there, such as ${DEFAULT_VERSIONS[tool]}.`,
  );
}

type BinaryName = "tofu" | "terraform";
const BINARIES: readonly BinaryName[] = ["tofu", "terraform"];

interface BinaryFacts {
  readonly inputs: readonly ToolName[];
  /** TG_TF_PATH. */
  readonly tfPath: string | undefined;
  readonly pins: readonly Pin[];
  isOnPath(name: BinaryName): boolean;
}

export type BinaryChoice =
  | {
      readonly kind: "tool";
      readonly tool: BinaryName;
      readonly by: "project" | "input" | "TG_TF_PATH" | "pin" | "PATH" | "default";
    }
  /** TG_TF_PATH names a program of the user's own. */
  | { readonly kind: "custom"; readonly program: string };

/** Where both are named at one level, OpenTofu wins, as in Terragrunt, unless TG_TF_PATH names the other. */
export function chooseBinary({ inputs, tfPath, pins, isOnPath }: BinaryFacts): BinaryChoice {
  const named = BINARIES.find((name) => name === tfPath);
  const asked = BINARIES.filter((name) => inputs.includes(name));
  const input = asked.find((name) => name === named) ?? asked[0];
  if (input) return { kind: "tool", tool: input, by: "input" };
  if (named) return { kind: "tool", tool: named, by: "TG_TF_PATH" };
  if (tfPath) return { kind: "custom", program: tfPath };
  const pinned = BINARIES.find((name) => pins.some(({ tool }) => tool === name));
  if (pinned) return { kind: "tool", tool: pinned, by: "pin" };
  const present = BINARIES.find(isOnPath);
  return present ? { kind: "tool", tool: present, by: "PATH" } : { kind: "tool", tool: "tofu", by: "default" };
}
