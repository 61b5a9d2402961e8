type Env = Readonly<Record<string, string | undefined>>;

/** What `extra_env` adds to an environment. GitHub keeps a variable's name in capitals, whatever it was given. */
export function spelledAs(names: readonly string[] | undefined, env: Env): Record<string, string> {
  return Object.fromEntries(
    (names ?? []).flatMap((name) => {
      const value = env[name.toUpperCase()];
      return env[name] === undefined && value !== undefined ? [[name, value]] : [];
    }),
  );
}
