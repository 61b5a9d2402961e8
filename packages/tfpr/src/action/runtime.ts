/** What the Actions runner provides to a step. */
export interface Runtime {
  /** An empty string when the input is not given. */
  input(name: string): string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The folder that holds this product's `scripts/` and `dist/`. */
  readonly engineDir: string;
  /** Aborts when the job is cancelled, or has run out of time. */
  readonly signal: AbortSignal;
  /** How long a second of waiting lasts, in milliseconds. */
  readonly second: number;
  print(line: string): void;
  setOutput(name: string, value: string): void;
  summarize(markdown: string): Promise<void>;
  /** Prints nothing, so the token is not masked. */
  idToken(audience: string): Promise<string>;
}

export function requiredEnv({ env }: Pick<Runtime, "env">, name: string): string {
  const value = env[name];
  if (!value) throw new Error(`${name} is not set. This action runs only in GitHub Actions.`);
  return value;
}
