import { Redactor } from "@tf-pr-ops/core/plan/redactor";
import { parseEnvFile } from "@tf-pr-ops/core/text/env-file";
import { expect, test } from "vitest";

const parse = (text) => parseEnvFile(text, "the file");
const raw = String.raw;
const PEM = "-----BEGIN MADE-UP KEY-----\nbWFkZS11cC1vbmU\n\nbWFkZS11cC10d28=\n-----END MADE-UP KEY-----";

test.each([
  ["abc#def", "abc#def"],
  ["#abc", "#abc"],
  [" #fff", "#fff"],
  ["two words ", "two words"],
  ["b=c==", "b=c=="],
  ["pa$$word$HOME", "pa$$word$HOME"],
  ['"$HOME # not a comment"', "$HOME # not a comment"],
  ["' padded '", " padded "],
  [raw`C:\new\temp`, raw`C:\new\temp`],
  [raw`"\\server\new"`, raw`\\server\new`],
  [raw`"C:\temp\"`, "C:\\temp\\"],
  [raw`'a\"b\'`, 'a\\"b\\'],
  ["'it's'", "it's"],
  ['ab"c', 'ab"c'],
  ["`abc`", "`abc`"],
  ['"-var=a" -lock=false', '"-var=a" -lock=false'],
  ['-var="note=room #4"', '-var="note=room #4"'],
  [raw`{"key": "a\nb", "note": "room \" #4"}`, raw`{"key": "a\nb", "note": "room \" #4"}`],
  [raw`"{"color": "#fff", "say": "\"hi\""}"`, raw`{"color": "#fff", "say": "\"hi\""}`],
  ['""', ""],
])("%s keeps the value that the first release gave it", (written, value) => {
  expect(parse(`A=${written}\nB="next"`)).toEqual({ A: value, B: "next" });
});

test.each([
  ['"made-up-Pw" # rotated in March', "made-up-Pw"],
  ['"new" # was "old"', "new"],
  ['"new"# no space', "new"],
  ["'it's' # a note", "it's"],
  ["it's\t# don't ask", "it's"],
  ["abc#def #a note", "abc#def"],
  [" # not set yet", ""],
  ['["a #1"] # a list', '["a #1"]'],
  [raw`"C:\temp\" # a folder`, "C:\\temp\\"],
  [raw`"{\"key\": \"a\\nb\"}" # escaped`, raw`{"key": "a\nb"}`],
  [`"${PEM}\n"`, `${PEM}\n`],
  [`'${PEM}' # a key`, PEM],
  ['"one \n# two\n  C=three"', "one \n# two\n  C=three"],
  [`'{\n  "a": "b"\n}'`, '{\n  "a": "b"\n}'],
  ['"{\n  "a": "b"\n}"', '{\n  "a": "b"\n}'],
  ['"{\\"a\\": \\"b\\"\n}"', '{"a": "b"\n}'],
])("%j reads as in a .env file, however it was saved", (written, value) => {
  const text = `export A=${written}\n\n# more\nB="next"\n`;
  for (const saved of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`])
    expect(parse(saved)).toEqual({ A: value, B: "next" });
});

test.each([
  ['A="1\n2"\nhunter2', "Line 3 of the file is not KEY=value. Put a value of several lines in quotes."],
  [`A=${PEM}`, "Line 2 of the file is not KEY=value. Put a value of several lines in quotes."],
  ...['A=1\nB="hunter2', "A=1\nB='hunter2\nC='c'\nD='d'"].map((text) => [
    text,
    "Line 2 of the file opens a quote that is never closed. Close it, or put the value in the other quotes.",
  ]),
])("%j is refused by its line's number alone", (text, message) => {
  expect(() => parse(text)).toThrow(new Error(message));
});

test("each line of a value is redacted by itself", () => {
  const redactor = new Redactor();
  redactor.learn(Object.values(parse(`A="first-line\r\n  second-line\r\nlast-line" # a note`)));
  expect(redactor.redact("+ last-line\n+ second-line\n+ first-line, a note")).toBe("+ ***\n+ ***\n+ ***, a note");
});
