const SCHEME_URL = /^([a-z+]+):\/\/(?:[^/]*@)?([^/:]+)(?::\d*)?\/(.*)$/i;
const SCP_URL = /^(?:[^/@]+@)?([^/:]+):(?![/:])(.*)$/;

/** A submodule's URL that starts with `./` or `../` is relative to that of the repository that holds it. */
export function resolveSubmoduleUrl(written: string, parentUrl: string): string {
  const [steps] = /^(\.\.?\/)+/.exec(written) ?? [];
  if (steps === undefined) return written;
  let base = parentUrl.replace(/\/+$/, "");
  for (const step of steps.split("/")) if (step === "..") base = base.replace(/\/[^/]*$|(?<=:)[^/:]*$/, "");
  return `${base}${base.endsWith(":") ? "" : "/"}${written.slice(steps.length)}`;
}

/** One way to ask for a repository. */
export interface Route {
  readonly url: string;
  /** For `server` alone. Without one, git uses whatever the machine has set up. */
  readonly token?: string | undefined;
}

/**
 * The ways to reach `url`, best first. People clone over SSH, but a runner has tokens and seldom a key, so such a URL
 * is also tried over HTTPS. Only a URL on `server`, the repository's own GitHub, gets the tokens.
 */
export function routesTo(url: string, server: string, tokens: readonly string[]): Route[] {
  const [, scheme = "ssh", host, path] = SCHEME_URL.exec(url) ?? [
    undefined,
    undefined,
    ...(SCP_URL.exec(url) ?? []).slice(1),
  ];
  if (host === undefined || scheme === "file") return [{ url }];
  const isWeb = /^https?$/i.test(scheme);
  const isOwn = isWeb ? originOf(url) === originOf(server) : host.toLowerCase() === new URL(server).hostname;
  const web = isWeb ? url : `${isOwn ? server : `https://${host}`}/${path}`;
  const signedIn = isOwn ? tokens.map((token) => ({ url: web, token })) : [];
  return [...signedIn, ...[...new Set([web, url])].map((plain) => ({ url: plain }))];
}

function originOf(url: string): string | undefined {
  return URL.canParse(url) ? new URL(url).origin : undefined;
}
