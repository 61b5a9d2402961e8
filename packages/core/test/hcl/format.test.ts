import { expect, test } from "vitest";
import { formatHcl } from "../../src/hcl/format.ts";

const format = (content) => formatHcl("a.hcl", content);

test.each([
  [
    "a=1\nlong   =2 # two\nb= [1,2,] // list\n\nc=3",
    "a    = 1\nlong = 2        # two\nb    = [1, 2, ] // list\n\nc = 3",
  ],
  ['b "x"{\n\tc=f({\nd=- 1\ne=1-2\n})\n  }  \n', 'b "x" {\n  c = f({\n    d = -1\n    e = 1 - 2\n  })\n}\n'],
  ["a=[for k,v in[1]:! v]\nb=p::q::r( x ... )\n", "a = [for k, v in [1] : !v]\nb = p::q::r(x...)\n"],
  ['a="  ${ x }  $${ y }%{ if z ~} %{ endif }"\n', 'a = "  ${x}  $${ y }%{if z~} %{endif}"\n'],
  ['a="${{b=1}.b}"\n', 'a = "${ { b = 1 }.b}"\n'],
  ["b {\na=<<-X\n\t x=1  \n ${ y }# \n  X\ncc=1\n}\n", "b {\n  a  = <<-X\n\t x=1  \n ${y}# \n  X\n  cc = 1\n}\n"],
  ["/* a  =\n\tb */\n  # c=1  \n", "/* a  =\n\tb */\n# c=1  \n"],
  ['a={\n"e\u0301"=1\n"😀😀"=2\n}\n', 'a = {\n  "e\u0301"  = 1\n  "😀😀" = 2\n}\n'],
  ["\uFEFFa=<<X\r\n b \r\nX\r\nbb=1 # c\r\n \r\n", "a  = <<X\r\n b \r\nX\r\nbb = 1 # c\r\n\r\n"],
  ["", ""],
])("%j is laid out, once and for all", (written, expected) => {
  expect([format(Buffer.from(written)), format(written), format(expected)]).toEqual([expected, expected, expected]);
});

test.each([
  ["a = {\n", "a.hcl:1:5: This bracket is never closed"],
  [Buffer.from('a="é"', "latin1"), "not valid UTF-8"],
  [Buffer.from("\uFEFFa=1\n", "utf16le"), "not valid UTF-8"],
  ["a = b.0 .1\n", "would change what this file means"],
])("%j is refused", (content, message) => {
  expect(() => format(content)).toThrow(message);
});
