const r = String.raw;

/** Splits a block of choices at " ¦ " and at line ends. `⏎` is a line end inside a choice. */
function choices(block: string) {
  return block
    .trim()
    .split(/ ¦ |\s*\n\s*/)
    .map((choice) => choice.replaceAll("⏎", "\n").replaceAll("§", "$"));
}

/** `‹name›` stands for a choice from the rule of that name. `§` is a dollar sign, which a template literal would take. */
export const LEAVES: Record<string, string[]> = {
  text: choices(r`
    "" ¦ "a" ¦ "b" ¦ "abc" ¦ "Hello, World" ¦ "  pad \t" ¦ "a,b,,c" ¦ "one two_three-four" ¦ "x\ny\n" ¦ "x\r\n\n" ¦ "<a&b>"
    "1" ¦ "-2.50" ¦ "1e3" ¦ "007" ¦ "true" ¦ "é" ¦ "e\u0301ß" ¦ "ΟΔΟΣ İı" ¦ "👩‍👩‍👧 🇫🇷" ¦ "\uFF5E" ¦ "q\"\\" ¦ "§§{x} %%{y}" ¦ "§ 5%"
    "/a/b/../c.txt" ¦ "a//b/" ¦ "eu-west-1" ¦ "v1.22.333" ¦ "aaa" ¦ "\u0001\u007f\u2028"`),
  number: choices(`
    0 ¦ 1 ¦ 2 ¦ 3 ¦ 7 ¦ 10 ¦ 255 ¦ -1 ¦ -4 ¦ 0.1 ¦ 0.2 ¦ 1.5 ¦ 2.5 ¦ -2.75 ¦ 100.125 ¦ 1e3 ¦ 1e-7 ¦ 1234567 ¦ 1E21 ¦ 0.999999
    9007199254740993 ¦ 4294967296 ¦ 12345678901234567890123`),
  small: choices("0 ¦ 0 ¦ 1 ¦ 1 ¦ 2 ¦ 2 ¦ 3 ¦ 4 ¦ 8 ¦ -1 ¦ -2"),
  bool: choices("true ¦ false"),
  list: choices(`[] ¦ ["a"] ¦ ["b", "a", "b"] ¦ ["x", "", "y"] ¦ [3, 1, 2] ¦ [1, "a", true] ¦ [[1], [2, 3], []] ¦ [null, "a"] ¦ [true, false]
    [{ a = 1, b = "x" }, { a = 2, b = "y" }] ¦ [{ a = 1 }, { b = "x" }] ¦ [10, 9.5]`),
  map: choices(`{} ¦ { a = 1 } ¦ { b = "x", a = "y" } ¦ { a = 1, b = "x" } ¦ { a = [1], b = [] } ¦ { a = { b = 1 }, c = { d = 2 } }
    { a = null, "b c" = true } ¦ { a = ["x", "y"], b = ["y"] } ¦ { 10 = 1, 9 = 2, true = 3 }`),
  key: choices(`"a" ¦ "b" ¦ "c"`),
  empty: choices(
    'null ¦ null ¦ (true ? null : "a") ¦ (true ? null : 1) ¦ (true ? null : [1]) ¦ (true ? null : { a = 1 }) ¦ (true ? null : tolist([1]))',
  ),
  pattern: choices(r`
    "a" ¦ "a*" ¦ "[a-z]+" ¦ "(\\w+)-(\\w+)" ¦ "(?P<x>\\d+)(?P<y>\\.)?" ¦ "(?i)hello" ¦ "^" ¦ "\\b" ¦ "(a)|(b)" ¦ "[[:upper:]]" ¦ "\\pL"
    "." ¦ "(?m)^.§" ¦ "(?s).+" ¦ "\\s+" ¦ "(" ¦ "(?=a)" ¦ "(?P<x>a)(b)" ¦ "\\Qa,b\\E" ¦ "a{2,}?" ¦ ""`),
  replacement: choices(`"" ¦ "-" ¦ "§1" ¦ "<§0>" ¦ "§2_§1" ¦ "§§{1}x" ¦ "§x" ¦ "§§" ¦ "§&"`),
  numberVerb:
    choices(`%d ¦ %5d ¦ %-5d ¦ %05d ¦ %+d ¦ % d ¦ %.3d ¦ %x ¦ %#X ¦ %o ¦ %#b ¦ %f ¦ %.0f ¦ %.2f ¦ %8.1f ¦ %-8.3f ¦ %+08.2f ¦ %e ¦ %.1E
    %g ¦ %.3g ¦ %G ¦ %v ¦ %6v ¦ %#v ¦ %s ¦ %-05d`),
  verb: choices("%s ¦ %s ¦ %v ¦ %v ¦ %#v ¦ %q ¦ %8s ¦ %-8s ¦ %08s ¦ %.2s ¦ %5.1q ¦ %t ¦ %[1]v ¦ %[2]s ¦ %% ¦ %z ¦ %d"),
  time: choices(`"2024-02-29T23:59:59Z" ¦ "1969-12-31T00:00:00.5-08:00" ¦ "2001-07-04T12:05:09+05:30" ¦ "2023-02-29T00:00:00Z"
    "2020-01-01T00:00:00+00:00" ¦ "2020-01-01" ¦ "0099-10-10T01:02:03Z"`),
  layout: choices(
    "YYYY ¦ YY ¦ MMMM ¦ MMM ¦ MM ¦ M ¦ DD ¦ D ¦ EEEE ¦ EEE ¦ hh ¦ h ¦ HH ¦ H ¦ AA ¦ aa ¦ mm ¦ m ¦ ss ¦ s ¦ Z ¦ ZZZ ¦ ZZZZ ¦ ZZZZZ ¦ 'at' ¦ 'o''clock' ¦ '' ¦ T",
  ),
  duration: choices(`"1h" ¦ "-90m" ¦ "1.5h30s" ¦ "500ms" ¦ "0" ¦ "8760h" ¦ "1d" ¦ "5" ¦ "-1ns"`),
  cidr: choices(`"10.0.0.0/16" ¦ "10.1.2.3/8" ¦ "192.168.1.0/30" ¦ "0.0.0.0/0" ¦ "255.255.255.0/24" ¦ "fd00:fd12:3456:7890::/56" ¦ "::/0"
    "2001:db8::/120" ¦ "010.0.0.0/8" ¦ "10.0.0.0" ¦ "10.0.0.0/33"`),
  yamlScalar:
    choices(r`1 ¦ -0.50 ¦ 1e3 ¦ 012 ¦ 0x1F ¦ 0o17 ¦ 1_000 ¦ 0b11 ¦ +1 ¦ .5 ¦ 1. ¦ yes ¦ No ¦ y ¦ off ¦ ~ ¦ null ¦ TRUE ¦ tRUE ¦ '1' ¦ \"no\" ¦ a b
    2001-02-03 ¦ 2001-2-3T4:05:06.7+01:00 ¦ 2001-02-03 04:05:06 ¦ 12:30 ¦ 1.2.3 ¦ !!str 1 ¦ !!int '7' ¦ !!float 1 ¦ !!bool yes ¦ !custom x ¦ [] ¦ {}
    [a, 1] ¦ {k: v} ¦ 123456789012345678901234 ¦ a # note ¦ -0x1F ¦ .nan ¦ !!binary aGk= ¦ 'it''s'`),
  file: choices(
    `"a.txt" ¦ "./data/../crlf.txt" ¦ "data/b.yml" ¦ "data/binary" ¦ "data" ¦ "missing" ¦ "data/deep/é.txt"`,
  ),
  glob: choices(
    `"*.txt" ¦ "**/*.txt" ¦ "data/**" ¦ "*/*" ¦ "**/*.{yml,json}" ¦ "?.txt" ¦ "[a-c]*" ¦ "[^a-t]*" ¦ "a.txt" ¦ "../*.txt" ¦ "* (1).json" ¦ "**.txt" ¦ "**/deep/*"`,
  ),
  charset: choices(`"UTF-16LE" ¦ "UTF-16BE" ¦ "UTF-16" ¦ "UTF-8" ¦ "ISO-8859-1" ¦ "windows-1252" ¦ "nonsense"`),
};

export const BRANCHES: Record<string, string[]> = {
  any: choices("‹text› ¦ ‹text› ¦ ‹number› ¦ ‹bool› ¦ ‹list› ¦ ‹list› ¦ ‹map› ¦ ‹map› ¦ ‹empty› ¦ ‹picked›"),
  picked: choices(r`
    (‹bool› ? ‹any› : ‹any›) ¦ ‹list›[‹small›] ¦ ‹map›[‹key›] ¦ ‹map›.a ¦ (‹list›).0 ¦ try(‹picked›, ‹any›) ¦ coalesce(‹any›, ‹any›)
    element(‹list›, ‹small›) ¦ lookup(‹map›, ‹key›, ‹any›) ¦ lookup(‹map›, ‹key›) ¦ one(‹list›) ¦ jsondecode(jsonencode(‹any›)) ¦ "§{‹any›}"
    yamldecode(yamlencode(‹any›)) ¦ regex(‹pattern›, ‹text›) ¦ yamldecode("k: ‹yamlScalar›") ¦ jsondecode(‹text›) ¦ (‹bool› ? ‹any› : [][0])
    yamldecode("‹yamlScalar›:\n- ‹yamlScalar›\n") ¦ yamldecode("a: &x\n  k: ‹yamlScalar›\nb:\n  j: 0\n  <<: *x\n  l: |\n    t\n")
    templatefile("value.tpl", { name = ‹any› }) ¦ nonsensitive(sensitive(‹text›)) ¦ (‹bool› ? ‹empty› : ‹any›)`),
  text: choices(r`
    "a§{‹text›}b§{‹number›}" ¦ "§{‹bool›} " ¦ " x §{~ ‹text› ~} y " ¦ "%{ if ‹bool› }§{‹number›}%{ else } no %{~ endif }" ¦ "%{ if ‹bool› }y%{ endif }"
    "%{ for k, v in ‹map› ~} §{k}=§{v};%{ endfor }" ¦ "%{ for v in ‹list› }§{v}%{ endfor }" ¦ (‹bool› ? ‹text› : ‹number›)
    (<<EOT⏎  a §{‹text›}⏎⏎ \n §§{b}⏎EOT⏎) ¦ (<<-EOT⏎    a⏎⏎      §{‹text›}⏎  ⏎   c⏎  EOT⏎) ¦ (<<-X⏎  a⏎§{‹number›}⏎  X⏎)
    (<<-EOT⏎    %{ for v in ‹list› ~}⏎    - §{v}⏎    %{~ endfor ~}⏎⏎    end⏎    %{~ if ‹bool› }⏎  y⏎    %{ endif }⏎    EOT⏎)
    upper(‹text›) ¦ lower(‹text›) ¦ title(‹text›) ¦ chomp(‹text›) ¦ trimspace(‹text›) ¦ strrev(‹text›) ¦ indent(‹small›, ‹text›)
    trim(‹text›, ‹text›) ¦ trimprefix(‹text›, ‹text›) ¦ trimsuffix(‹text›, ‹text›) ¦ substr(‹text›, ‹small›, ‹small›)
    join(‹text›, ‹list›) ¦ join("-", ‹list›, ‹list›) ¦ replace(‹text›, ‹text›, ‹replacement›) ¦ replace(‹text›, "/§{‹pattern›}/", ‹replacement›)
    format("‹numberVerb›|", ‹number›) ¦ format("‹verb›|", ‹any›) ¦ format("‹verb› ‹verb›", ‹text›, ‹any›) ¦ format("%v-%v", ‹list›...)
    tostring(‹any›) ¦ jsonencode(‹any›) ¦ yamlencode(‹any›) ¦ urlencode(‹text›) ¦ base64encode(‹text›) ¦ base64decode(base64encode(‹text›))
    base64decode(‹text›) ¦ base64gzip(‹text›) ¦ textencodebase64(‹text›, ‹charset›) ¦ textdecodebase64(base64encode(‹text›), ‹charset›)
    md5(‹text›) ¦ sha1(‹text›) ¦ sha256(‹text›) ¦ sha512(‹text›) ¦ base64sha256(‹text›) ¦ base64sha512(‹text›) ¦ uuidv5("dns", ‹text›)
    formatdate("‹layout›-‹layout› ‹layout›", ‹time›) ¦ timeadd(‹time›, ‹duration›) ¦ basename(‹text›) ¦ dirname(‹text›) ¦ pathexpand(‹text›)
    cidrhost(‹cidr›, ‹number›) ¦ cidrnetmask(‹cidr›) ¦ cidrsubnet(‹cidr›, ‹small›, ‹small›) ¦ abspath("/§{‹text›}") ¦ coalesce(‹text›, ‹text›)
    file(‹file›) ¦ filebase64(‹file›) ¦ filemd5(‹file›) ¦ filesha1(‹file›) ¦ filesha256(‹file›) ¦ filesha512(‹file›) ¦ filebase64sha256(‹file›)
    filebase64sha512(‹file›) ¦ templatefile("list.tpl", { items = ‹list›, name = ‹text› })`),
  number: choices(`
    (‹number› + ‹number›) ¦ (‹number› - ‹number›) ¦ (‹number› * ‹number›) ¦ (‹number› / ‹number›) ¦ (‹number› % ‹number›) ¦ -(‹number›)
    (‹number› - ‹number› * ‹number› + ‹small›) ¦ abs(‹number›) ¦ ceil(‹number›) ¦ floor(‹number›) ¦ signum(‹number›) ¦ pow(‹number›, ‹small›)
    log(‹number›, ‹small›) ¦ max(‹number›, ‹number›) ¦ min(‹list›...) ¦ sum(‹list›) ¦ length(‹any›) ¦ index(‹list›, ‹any›) ¦ tonumber(‹text›)
    parseint(‹text›, 16) ¦ parseint(‹text›, 62) ¦ timecmp(‹time›, ‹time›)`),
  bool: choices(`
    (‹any› == ‹any›) ¦ (‹list› != ‹list›) ¦ (‹number› == ‹number›) ¦ (‹number› < ‹number›) ¦ (‹number› >= ‹number›) ¦ (‹number› <= ‹number› == ‹small› > ‹small›)
    (‹bool› && ‹bool›) ¦ (‹bool› || ‹bool› && !‹bool›) ¦ (‹bool› || ‹picked›) ¦ (‹picked› && ‹bool›) ¦ can(‹any›) ¦ contains(‹list›, ‹any›) ¦ tobool(‹text›)
    alltrue(‹list›) ¦ anytrue([‹bool›, ‹any›]) ¦ startswith(‹text›, ‹text›) ¦ endswith(‹text›, ‹text›) ¦ strcontains(‹text›, ‹text›) ¦ fileexists(‹file›)`),
  list: choices(r`
    [‹any›, ‹any›] ¦ [‹text›, ‹text›, ‹text›] ¦ [‹number›, ‹number›] ¦ [‹map›, ‹map›] ¦ [‹list›, ‹list›] ¦ (‹bool› ? ‹list› : ‹list›)
    [for v in ‹list› : v if v != ‹any›] ¦ [for k, v in ‹list› : [k, v]] ¦ [for k, v in ‹map› : k] ¦ (‹any›[*]) ¦ (‹list›[*].a) ¦ (‹list›.*.a[0]) ¦ (‹list›[*][0])
    tolist(‹list›) ¦ tolist(‹list›) ¦ toset(‹list›) ¦ toset(‹list›) ¦ concat(‹list›, ‹list›) ¦ flatten(‹list›) ¦ distinct(‹list›) ¦ compact(‹list›) ¦ reverse(‹list›) ¦ sort(‹list›)
    slice(‹list›, ‹small›, ‹small›) ¦ chunklist(‹list›, ‹small›) ¦ coalescelist(‹list›, ‹list›) ¦ keys(‹map›) ¦ values(‹map›) ¦ split(‹text›, ‹text›)
    range(‹small›) ¦ range(‹small›, ‹small›) ¦ range(‹small›, ‹small›, ‹number›) ¦ setunion(‹list›, ‹list›) ¦ setintersection(‹list›, ‹list›)
    setsubtract(‹list›, ‹list›) ¦ setproduct(‹list›, ‹list›) ¦ matchkeys(‹list›, ‹list›, ‹list›) ¦ formatlist("‹verb›:%v", ‹list›, ‹any›)
    regexall(‹pattern›, ‹text›) ¦ cidrsubnets(‹cidr›, ‹small›, ‹small›, ‹small›) ¦ csvdecode("a,b\n§{‹text›},\"x\"\"\"\n\n") ¦ fileset(".", ‹glob›) ¦ fileset("data/", ‹glob›)`),
  map: choices(`
    { a = ‹any›, b : ‹any› } ¦ { (‹text›) = ‹any›, a = ‹text› } ¦ { a = ‹list›, c = ‹list› } ¦ { a = ‹map›, b = ‹map› } ¦ (‹bool› ? ‹map› : ‹map›) ¦ tomap(‹map›) ¦ tomap(‹map›)
    { for k, v in ‹map› : upper(k) => v if v != null } ¦ { for v in ‹list› : v => 1 } ¦ { for i, v in ‹list› : v => i... } ¦ merge(‹map›, ‹map›) ¦ merge(‹list›...)
    merge(‹empty›, ‹map›) ¦ zipmap(‹list›, ‹list›) ¦ zipmap(keys(‹map›), ‹list›) ¦ transpose(‹map›)`),
};

const VALUE_RULES = ["text", "number", "bool", "list", "map"];
const WRONG_TYPE_RATE = 0.03;

/** The same seed gives the same expressions. Every branch is at the top of `perBranch` of them. */
export function generateExpressions(seed: number, perBranch: number) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const expand = (form: string, depth: number): string =>
    form.replace(/‹(\w+)›/g, (_, written) => {
      const rule = VALUE_RULES.includes(written) && random() < WRONG_TYPE_RATE ? "any" : written;
      const branches = !LEAVES[rule] || (BRANCHES[rule] && random() < depth / 4);
      const options = branches ? BRANCHES[rule] : LEAVES[rule];
      return expand(options[Math.floor(random() * options.length)], rule === "any" ? depth : depth - 1);
    });
  const forms = [...new Set(Object.values(BRANCHES).flat())];
  return forms.flatMap((form) => Array.from({ length: perBranch }, (_, turn) => expand(form, turn % 4)));
}
