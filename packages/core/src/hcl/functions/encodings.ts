import { Buffer, isUtf8 } from "node:buffer";
import { RecordingTree } from "../../tree/recording-tree.ts";
import { inFile, ValueError } from "../diagnostics.ts";
import { decodeJson, encodeJson } from "../json.ts";
import type { HclFunction } from "../scope.ts";
import { withoutByteOrderMark } from "../syntax/source.ts";
import type { Type } from "../types.ts";
import { list, normalized, object, type Value } from "../values.ts";
import { anything, type FunctionSet, fn, text } from "./define.ts";
import { gzip } from "./gzip.ts";
import { loadCsv } from "./libraries.cjs";
import { decodeYaml } from "./yaml-decode.ts";
import { encodeYaml } from "./yaml-encode.ts";

const LATIN_1 = /^(iso[-_]8859-1|latin1|l1)$/i;

export function decodeBase64(written: string): Buffer {
  const compact = written.replace(/[\r\n]/g, "");
  if (compact.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(compact)) return Buffer.from(compact, "base64");
  throw new ValueError("the string is not Base64", "Use the standard alphabet, with padding.");
}

export function decodeUtf8(bytes: Uint8Array, fix: string): string {
  if (!isUtf8(bytes)) throw new ValueError("the content is not UTF-8 text", fix);
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
}

function decodeText(bytes: Buffer, encoding: string): string {
  // The web's Latin-1 is really Windows-1252, and its UTF-16 is little-endian where IANA's is not.
  if (LATIN_1.test(encoding)) return bytes.toString("latin1");
  const bigEndian = /^utf-16$/i.test(encoding) && bytes[0] !== 0xff;
  try {
    // Streaming avoids a shortcut in some Node releases that reads Windows-1252 as Latin-1.
    const decoder = new TextDecoder(bigEndian ? "utf-16be" : encoding);
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw new ValueError(`"${encoding}" is not a supported encoding`, "Use an IANA name, such as UTF-16LE.");
  }
}

function encodeText(value: string, encoding: string): Buffer {
  if (/^utf-8$/i.test(encoding)) return Buffer.from(value);
  if (/^utf-16le$/i.test(encoding)) return Buffer.from(value, "utf16le");
  if (/^utf-16(be)?$/i.test(encoding))
    return Buffer.from(/be$/i.test(encoding) ? value : `\uFEFF${value}`, "utf16le").swap16();
  const alphabet = Array.from({ length: /ascii$/i.test(encoding) ? 128 : 256 }, (_, byte) =>
    decodeText(Buffer.of(byte), encoding),
  );
  const bytes = [...value].map((char) => alphabet.indexOf(char));
  if (bytes.includes(-1)) throw new ValueError(`a character has no single byte in ${encoding}`, "Use UTF-8 or UTF-16.");
  return Buffer.from(bytes);
}

function decodeCsv(source: string): Value {
  const { parse, CsvError } = loadCsv();
  let records: string[][];
  try {
    records = parse(source.replace(/\r(?=\n|$)/g, ""), { record_delimiter: "\n", skip_empty_lines: true });
  } catch (error) {
    throw error instanceof CsvError
      ? new ValueError(`invalid CSV. ${error.message}`, "Check the quotes and commas on that line.")
      : error;
  }
  const [header, ...rows] = records.map((record) => record.map(normalized));
  if (header === undefined || new Set(header).size < header.length) {
    throw new ValueError("the header is missing, or repeats a name", "Start with a line of distinct column names.");
  }
  const type: Type = { kind: "object", attributes: new Map(header.map((name) => [name, "string"])) };
  return list(
    rows.map((row) => object(header.map((name, at) => [name, row[at] ?? ""] as const))),
    type,
  );
}

function encodeUrl(value: string): string {
  const escaped = encodeURIComponent(value).replace(
    /[!'()*]/g,
    (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return escaped.replaceAll("%20", "+");
}

/** A text has lost its file by the time it is decoded, so a faulty one is looked for among the files that were read. */
function decoder(decode: (source: string) => Value): HclFunction {
  return fn([text], ([source], { scope: { host } }) => {
    const { tree } = host;
    const isSource = (path: string): boolean =>
      new TextDecoder().decode(tree.read(path)) === withoutByteOrderMark(source);
    return inFile(
      () => (tree instanceof RecordingTree && source !== "" ? [...tree.files].findLast(isSource) : undefined),
      () => decode(source),
    );
  });
}

export const ENCODING_FUNCTIONS: FunctionSet = {
  base64decode: fn([text], ([value]) => decodeUtf8(decodeBase64(value), "Keep binary data in Base64.")),
  base64encode: fn([text], ([value]) => Buffer.from(value).toString("base64")),
  base64gzip: fn([text], ([value]) => gzip(Buffer.from(value)).toString("base64")),
  csvdecode: decoder(decodeCsv),
  jsondecode: decoder(decodeJson),
  jsonencode: fn([anything], ([value]) => encodeJson(value)),
  textdecodebase64: fn([text, text], ([value, encoding]) => {
    const decoded = decodeText(decodeBase64(value), encoding);
    if (decoded.includes("\uFFFD"))
      throw new ValueError(`the content is not ${encoding} text`, "Check the encoding's name.");
    return decoded;
  }),
  textencodebase64: fn([text, text], ([value, encoding]) => encodeText(value, encoding).toString("base64")),
  urlencode: fn([text], ([value]) => encodeUrl(value)),
  yamldecode: decoder(decodeYaml),
  yamlencode: fn([anything], ([value]) => encodeYaml(value)),
};
