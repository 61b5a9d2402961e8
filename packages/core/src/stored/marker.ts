import { Buffer } from "node:buffer";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { ZodType } from "zod";

const PLAIN_LIMIT = 8_000;
const INFLATED_LIMIT = 32 << 20;
const MARKER = /^<!-- tfpr:([a-z-]+):v(\d+) (\S.*) -->$/;

export type Stored<T> =
  | { readonly kind: "absent" }
  | { readonly kind: "found"; readonly value: T }
  /** Damaged, or with `newer` from a later release. */
  | { readonly kind: "unreadable"; readonly newer: boolean };

export interface MarkerCodec<T> {
  write(value: T): string;
  read(body: string): Stored<T>;
  /** Only for a marker that no verdict depends on, since it takes an unreadable one for none. */
  find(body: string): T | undefined;
}

/**
 * A hidden line, `<!-- tfpr:NAME:vN PAYLOAD -->`. The payload is JSON, or `z:` and deflated JSON in base64. `schema`
 * reads every version up to `version`. Only the lines that open or close a body count, so quoted tool output can never
 * pose as a marker. Reports never hold such a line elsewhere, so one that stands there was moved by an edit.
 */
export function markerCodec<T>(name: string, version: number, schema: ZodType<T>): MarkerCodec<T> {
  const opening = `<!-- tfpr:${name}:`;
  const read = (body: string): Stored<T> => {
    if (!body.startsWith(opening) && !body.includes(`\n${opening}`)) return { kind: "absent" };
    const { before, after } = splitMarkers(body);
    const line = [...before, ...after].find((marker) => marker.startsWith(opening));
    const [, , found, payload = ""] = MARKER.exec(line ?? "") ?? [];
    if (Number(found) > version) return { kind: "unreadable", newer: true };
    const { success, data } = schema.safeParse(decode(payload));
    return success ? { kind: "found", value: data } : { kind: "unreadable", newer: false };
  };
  return {
    write: (value) => `${opening}v${version} ${encode(value)} -->`,
    read,
    find(body) {
      const stored = read(body);
      return stored.kind === "found" ? stored.value : undefined;
    },
  };
}

function splitMarkers(body: string): { before: string[]; text: string; after: string[] } {
  const lines = body.trimEnd().split(/\r?\n/);
  const first = lines.findIndex((line) => !MARKER.test(line));
  if (first < 0) return { before: lines, text: "", after: [] };
  const last = lines.findLastIndex((line) => !MARKER.test(line));
  return { before: lines.slice(0, first), text: lines.slice(first, last + 1).join("\n"), after: lines.slice(last + 1) };
}

/** Rewrites what a reader sees, and leaves the markers as they are. */
export function mapVisibleText(body: string, rewrite: (text: string) => string): string {
  const { before, text, after } = splitMarkers(body);
  return [...before, rewrite(text), ...after].join("\n");
}

function encode(value: unknown): string {
  const json = JSON.stringify(value);
  if (json.length > PLAIN_LIMIT) return `z:${deflateRawSync(json).toString("base64")}`;
  return json.replace(/[<>@\u2028\u2029]|-(?=-)/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function decode(payload: string): unknown {
  try {
    if (!payload.startsWith("z:")) return JSON.parse(payload);
    const packed = Buffer.from(payload.slice(2), "base64");
    return JSON.parse(inflateRawSync(packed, { maxOutputLength: INFLATED_LIMIT }).toString());
  } catch {
    return undefined;
  }
}
