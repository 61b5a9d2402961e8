import type { ExtraArguments } from "../eval/unit-config.ts";

export function extraEnvironment(blocks: readonly ExtraArguments[], command: string): Record<string, string> {
  return Object.assign(
    {},
    ...blocks.filter(({ commands }) => commands.includes(command)).map(({ envVars }) => envVars),
  );
}

export function extraArguments(
  blocks: readonly ExtraArguments[],
  command: string,
  exists: (path: string) => boolean,
): string[] {
  const lastOfEach = (files: readonly string[]): string[] => files.filter((file, at) => files.lastIndexOf(file) === at);
  return blocks
    .filter(({ commands }) => commands.includes(command))
    .flatMap((block) => {
      const files = [...lastOfEach(block.requiredVarFiles), ...lastOfEach(block.optionalVarFiles).filter(exists)];
      return [...block.arguments, ...files.map((file) => `-var-file=${file}`)];
    });
}
