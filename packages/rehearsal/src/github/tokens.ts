import { createPublicKey, type KeyObject, randomBytes, verify } from "node:crypto";
import { z } from "zod";
import { ErrorResponse, invalid } from "./error-response.ts";
import { type Account, CHECKS_APP } from "./records.ts";

export type Access = "read" | "write";
/** As a workflow's `permissions` key spells them, such as `{ "pull-requests": "write" }`. */
export type Permissions = Readonly<Record<string, string>>;

export interface Token {
  /** Names the token in the request log. */
  readonly label: string;
  readonly account: Account;
  readonly permissions: Permissions;
  readonly expiresAt: number;
}

const APP_PERMISSIONS: Permissions = { checks: "write", metadata: "read" };
const appClaims = z.object({ iss: z.coerce.string(), exp: z.number() });

export function grants(permissions: Permissions, scope: string, access: string): boolean {
  return (
    permissions[scope] === "write" || (access === "read" && (scope === "metadata" || permissions[scope] === "read"))
  );
}

export class Tokens {
  readonly #issued = new Map<string, Token>();
  readonly #now: () => number;
  #appPermissions = APP_PERMISSIONS;
  #app: { readonly clientId: string; readonly key: KeyObject } | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  issue(token: Token): string {
    const secret = `ghs_${randomBytes(18).toString("hex")}`;
    this.#issued.set(secret, token);
    return secret;
  }

  installApp(clientId: string, privateKey: string, further: Permissions = {}): void {
    this.#appPermissions = { ...APP_PERMISSIONS, ...further };
    this.#app = { clientId, key: createPublicKey(privateKey) };
  }

  issueForApp(asked: Permissions = this.#appPermissions): {
    token: string;
    expires_at: string;
    permissions: Permissions;
  } {
    if (Object.entries(asked).some(([scope, access]) => !grants(this.#appPermissions, scope, access))) {
      throw invalid("The permissions requested are not granted to this installation.");
    }
    const expiresAt = this.#now() + 3_600_000;
    const token = this.issue({ label: "checks App", account: CHECKS_APP, permissions: asked, expiresAt });
    return { token, expires_at: new Date(expiresAt).toISOString(), permissions: asked };
  }

  /** An App's signed JWT gives a token with the one scope `app`, which opens the installation endpoints alone. */
  authenticate(authorization: string | undefined): Token {
    const [, scheme, given = ""] = /^(token|bearer|basic) (\S+)$/i.exec(authorization ?? "") ?? [];
    // Git sends the token as the password of any user.
    const secret =
      scheme?.toLowerCase() === "basic"
        ? Buffer.from(given, "base64")
            .toString()
            .replace(/^[^:]*:/, "")
        : given;
    const token = this.#issued.get(secret) ?? this.#readAppJwt(secret);
    if (!token || token.expiresAt <= this.#now()) throw new ErrorResponse(401, "Bad credentials");
    return token;
  }

  #readAppJwt(jwt: string): Token | undefined {
    const [header, payload, signature] = jwt.split(".");
    if (!this.#app || !payload || !signature) return undefined;
    const signed = Buffer.from(`${header}.${payload}`);
    if (!verify("sha256", signed, this.#app.key, Buffer.from(signature, "base64url"))) return undefined;
    const claims = appClaims.parse(JSON.parse(Buffer.from(payload, "base64url").toString()));
    // The client signs by the real clock, whichever clock the stand-in was given.
    if (claims.iss !== this.#app.clientId || claims.exp * 1000 <= Date.now()) return undefined;
    return { label: "checks App key", account: CHECKS_APP, permissions: { app: "write" }, expiresAt: Infinity };
  }
}
