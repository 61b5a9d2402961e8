type Values = Readonly<Record<string, string>>;

/** What a repository holds for its workflows, or one of its GitHub environments for the jobs that are bound to it. */
export interface Scope {
  readonly variables: Values;
  readonly secrets: Values;
}

/** By the GitHub environment's name. */
export type Environments = Readonly<Record<string, Partial<Scope>>>;

/** What a job sees: the repository's values, and over them those of its environment. GitHub ignores the name's case. */
export function seenIn(environment: string | undefined, world: Scope & { readonly environments: Environments }): Scope {
  const [, own] =
    Object.entries(world.environments).find(([name]) => name.toLowerCase() === environment?.toLowerCase()) ?? [];
  return { variables: { ...world.variables, ...own?.variables }, secrets: { ...world.secrets, ...own?.secrets } };
}
