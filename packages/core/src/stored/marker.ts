import { Buffer } from "node:buffer";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { ZodType } from "zod";

const PLAIN_LIMIT = 8_000;
const INFLATED_LIMIT = 32 << 20;
const MARKER = /^<!-- tfpr:([a-z-]+):v(\d+) (\S.*) -->$/;

export interface MarkerCodec<T> {
  write(value: T): string;
  /** Undefined when the body has no such marker, or one that is damaged or from a newer release. */
  read(body: string): T | undefined;
}

/**
 * A hidden line, `<!-- tfpr:NAME:vN PAYLOAD -->`. The payload is JSON, or `z:` and deflated JSON in base64.
 * Only the lines that open or close a body are read, so quoted tool output can never pose as a marker.
 */
export function markerCodec<T>(name: string, version: number, schema: ZodType<T>): MarkerCodec<T> {
  return {
    write: (value) => `<!-- tfpr:${name}:v${version} ${encode(value)} -->`,
    read(body) {
      const { before, after } = splitMarkers(body);
      for (const line of [...before, ...after]) {
        const [, foundName, foundVersion, payload] = MARKER.exec(line) ?? [];
        if (foundName === name && Number(foundVersion) === version && payload) {
          return schema.safeParse(decode(payload)).data;
        }
      }
      return undefined;
    },
  };
}

export function splitMarkers(body: string): { before: string[]; text: string; after: string[] } {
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
