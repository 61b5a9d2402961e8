/** What Terragrunt's log says of a unit's dependencies, also of those that another file declares. */
export interface DependencyNotes {
  /** Paths of configuration files. */
  readonly mocked: readonly string[];
  readonly withoutOutputs: readonly string[];
  /** Names of `dependency` blocks. */
  readonly lackingAttribute: readonly string[];
}

export function dependencyNotes(log: string): DependencyNotes {
  const found = (pattern: RegExp): string[] => [...log.matchAll(pattern)].map(([, text = ""]) => text);
  return {
    mocked: found(/Config (.+) is a dependency of .+ that has no outputs, but mock outputs provided/g),
    withoutOutputs: found(/^(?:[\s*]*|.*: )([./].*) is a dependency of .+ but detected no outputs/gm),
    lackingAttribute: found(/Unsupported attribute.*\n(?:.*\n){0,3}?.*dependency\.([\w-]+)\.outputs\b/g),
  };
}

export function lacksOutputs(log: string): boolean {
  const { withoutOutputs, lackingAttribute } = dependencyNotes(log);
  return withoutOutputs.length + lackingAttribute.length > 0;
}
