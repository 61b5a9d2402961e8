/** One line of `tfpr doctor`. Only a problem makes it fail. */
export type Finding =
  | { readonly level: "ok" | "note"; readonly summary: string }
  | { readonly level: "warning" | "problem"; readonly summary: string; readonly fix: string };

export const ok = (summary: string): Finding => ({ level: "ok", summary });
export const note = (summary: string): Finding => ({ level: "note", summary });
export const warning = (summary: string, fix: string): Finding => ({ level: "warning", summary, fix });
export const problem = (summary: string, fix: string): Finding => ({ level: "problem", summary, fix });
