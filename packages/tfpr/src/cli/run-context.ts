import { RunContext } from "@tf-pr-ops/runner/execution/context";
import type { Invocation } from "./command.ts";
import { EXECUTION_FLAGS } from "./shared-flags.ts";

/** Runs `action` in a context that has the command line's settings, and that signals interrupt. */
export async function withRunContext(
  invocation: Invocation<typeof EXECUTION_FLAGS>,
  action: (context: RunContext) => Promise<number>,
): Promise<number> {
  const { flags, cwd, env, log } = invocation;
  const overrides: Record<string, string> = { ...invocation.passedOn };
  if (flags["no-color"] || env.NO_COLOR) overrides.TG_NO_COLOR = "true";
  if (flags["non-interactive"]) overrides.TG_NON_INTERACTIVE = "true";
  for (const [name, { env: variable }] of Object.entries(EXECUTION_FLAGS)) {
    const text = String(flags[name as keyof typeof EXECUTION_FLAGS] ?? "");
    if (variable in env || !["", "false"].includes(text)) overrides[variable] = text;
  }
  const context = new RunContext({
    cwd,
    env,
    overrides,
    log,
    engine: flags.engine ?? "auto",
    signal: invocation.trapSignals(),
  });
  try {
    return await action(context);
  } finally {
    await context.close();
  }
}
