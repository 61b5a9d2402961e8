import { joinLines, logEntries, logLines, progressOf } from "./log-lines.ts";

const REFRESH =
  /^(?:(?:Refreshing state|Preparing import|Reading|Opening|Renewing|Closing|Still \w+)\.\.\.|(?:Read|Open|Opening|Renew|Renewal|Close|Closing) complete after )/;
const STATE_LOCK = /^(?:Acquiring|Releasing) state lock\. This may take a few moments\.\.\.$/;
/** Advice to apply by hand, with the rule above it. */
const TRAILER =
  /^(?:─+\n+)?(?:Saved the plan to:\s.*(?:\n+To perform exactly these actions.*\n.*)?|Note: You didn't use the -out option.*(?:\n.+)?)\n*/gm;

const DIAGNOSTIC = /^(?:│ )?(Error|Warning): /;
const CHANGES_BEGIN =
  /^(?:\S.*(?:following symbols|following actions|encountered a problem):|Changes to Outputs:| {2}# \S.* (?:will|must|has) .*)$/;
const MARKED = /^( +)([+~-])( .*)$/;
const HEREDOC_OPENS = /<<-EOT(?: # [a-z ]+)?$/;
const INDENT_AND_MARKER = /^ *(?:[+~-] )?/;
const ENDS_DIAGNOSTIC = /^[╷╵]|^\w+ (?:used the selected providers|planned the following)/;
const LAST_LINES = 30;

/** A plan's text for a `diff` fence, which colours a line by its first character alone. */
export function planAsDiff(output: string): string {
  let inDiagnostic = false;
  /** The column of the open heredoc's `EOT`. Its markers are two further in, and its text four. */
  let heredoc: number | undefined;

  const lines = withoutNoise(output).replace(TRAILER, "").split("\n");
  return joinLines(
    lines.map((line) => {
      if (heredoc !== undefined) {
        const indent = line.search(/\S/);
        if (indent === heredoc + 2) return markerFirst(line);
        if (indent === -1 || indent > heredoc) return line;
      }
      if (DIAGNOSTIC.test(line)) inDiagnostic = true;
      else if (CHANGES_BEGIN.test(line)) inDiagnostic = false;
      if (inDiagnostic) return uncoloured(line);
      heredoc = HEREDOC_OPENS.test(line) ? INDENT_AND_MARKER.exec(line)?.[0].length : undefined;
      return /^(?:-\/\+|\+\/-) /.test(line) ? line : markerFirst(line);
    }),
  );
}

export function withoutNoise(output: string): string {
  return logLines(output)
    .filter((line) => !isNoise(line))
    .join("\n");
}

function isNoise(line: string): boolean {
  return STATE_LOCK.test(line) || REFRESH.test(progressOf(line)?.status ?? "");
}

function markerFirst(line: string): string {
  const [, indent, marker, rest] = MARKED.exec(line) ?? [];
  return marker === undefined ? uncoloured(line) : `${marker === "~" ? "!" : marker}${indent}${rest}`;
}

function uncoloured(line: string): string {
  return /^[-+!<>]/.test(line) ? ` ${line}` : line;
}

/** The error diagnostics in a tool's output, each once; or its last lines when it has none. */
export function errorsIn(output: string): string {
  const errors = errorDiagnostics(output);
  if (errors.length > 0) return [...new Set(errors)].join("\n\n");
  const lines = logLines(output.trimEnd()).filter((line) => !isNoise(line));
  return joinLines(lines.slice(-LAST_LINES));
}

/** Without colour a diagnostic has no box, and runs until something else that can be recognised. */
export function errorDiagnostics(output: string): string[] {
  const errors: string[][] = [];
  let open: { lines: string[]; level: string | undefined } | undefined;
  for (const { text, level } of logEntries(output)) {
    const severity = DIAGNOSTIC.exec(text)?.[1];
    if (severity === "Error") {
      open = { lines: [], level };
      errors.push(open.lines);
    } else if (severity === "Warning" || ENDS_DIAGNOSTIC.test(text) || (level && level !== open?.level)) {
      open = undefined;
    }
    if (!isNoise(text)) open?.lines.push(text.replace(/^│ ?/, ""));
  }
  return errors.map(joinLines);
}
