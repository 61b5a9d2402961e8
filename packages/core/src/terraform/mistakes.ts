/** The tools' errors that no value of a variable can cure. */
const MISTAKE =
  /^Error: (Unsupported (argument|block type)|Missing required argument|Reference to undeclared |Duplicate |Call to unknown function|Invalid (resource type|data source|value for (input )?variable)|No value for required variable)/m;

/** Whether a plan on unknown values would have failed on the real ones too. */
export function isMistake(error: string): boolean {
  return MISTAKE.test(error);
}
