const URL_PARTS = /^(?:([a-z][a-z\d+]*):\/\/)?(?:([^/?#]*)@)?([^/?#]*)([^?#]*)(?:\?([^#]*))?/i;
const HOST_AND_PORT = /^(\[[^\]]*\]|[^:]*)(?::(\d*|\$\{[^}]*\}))?$/;
const KEYWORD = /(\w+)\s*=\s*(?:'((?:\\.|[^'\\])*)'|((?:\\.|[^\s\\])*))/g;
const DEFAULT_PORTS: Readonly<Record<string, string>> = { http: "80", https: "443" };

/** A URL without its scheme and its password. */
export interface Url {
  readonly user: string;
  /** The host, with its port unless that is the scheme's own. */
  readonly server: string;
  readonly path: string;
  readonly query: URLSearchParams;
}

/**
 * Unlike `URL`, this takes a bare host and stand-ins such as `${unset.HOST}`. Undefined for a malformed one, in which a
 * password could pass for something else.
 */
export function parseUrl(text: string): Url | undefined {
  const [, scheme = "https", login = "", authority = "", path = "", query = ""] = URL_PARTS.exec(text) ?? [];
  const servers = authority.split(",").map((server) => HOST_AND_PORT.exec(server));
  if (!servers.every((server) => server !== null)) return undefined;
  const spelled = servers.map(([, host = "", port]) => {
    const name = host.includes("${") ? host : host.toLowerCase();
    return port && port !== DEFAULT_PORTS[scheme.toLowerCase()] ? `${name}:${port}` : name;
  });
  return { user: login.replace(/:.*/s, ""), server: spelled.join(), path, query: new URLSearchParams(query) };
}

/** The keywords of a PostgreSQL connection string, which is a URL or a list such as `host=db dbname=states`. */
export function parsePostgres(text: string): Map<string, string> | undefined {
  if (/^postgres(ql)?:\/\//.test(text)) {
    const url = parseUrl(text);
    if (url === undefined) return undefined;
    const [, host = "", port = ""] = HOST_AND_PORT.exec(url.server) ?? ["", url.server];
    return new Map([...Object.entries({ host, port, dbname: url.path.slice(1), user: url.user }), ...url.query]);
  }
  if (text.replace(KEYWORD, "").trim() !== "") return undefined;
  return new Map(Array.from(text.matchAll(KEYWORD), ([, name = "", quoted, bare = ""]) => [name, quoted ?? bare]));
}
