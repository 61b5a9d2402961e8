import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { listen, stop } from "@tf-pr-ops/rehearsal/http";

export const ACCOUNT = "123456789012";
export const roleArn = (name, account = ACCOUNT) => `arn:aws:iam::${account}:role/${name}`;

function startMoto() {
  const child = spawn("moto_server", ["-H", "127.0.0.1", "-p", "0"], { stdio: ["ignore", "ignore", "pipe"] });
  return new Promise((resolve, reject) => {
    let said = "";
    child.on("error", reject).on("exit", () => reject(new Error(`moto ended: ${said}`)));
    child.stderr.on("data", (text) => {
      said += text;
      const port = /Running on http:\/\/127\.0\.0\.1:(\d+)/.exec(said)?.[1];
      if (port) resolve({ child, port });
    });
  });
}

/**
 * moto, behind a proxy that notes who made each call, since moto lets anybody do anything. `as` is the name of the role
 * that the key was issued for, or else the key itself.
 */
export async function startAws() {
  const { child, port } = await startMoto();
  const roles = new Map();
  const aws = {
    calls: [],
    /** The secret half of every key that was issued. */
    secrets: [],
    /** When set, each session is said to last only this many milliseconds. */
    sessionMs: undefined,
    /** The names of roles that cannot be assumed. */
    denied: [],
    ownerOf: (key) => roles.get(key) ?? key,
  };

  const server = createServer(async (incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const body = await buffer(incoming);
    const form = Object.fromEntries(new URLSearchParams(path === "/" ? body.toString() : ""));
    const key = /Credential=([^/]+)/.exec(headers.authorization ?? "")?.[1];
    const action = form.Action ?? headers["x-amz-target"] ?? `${method} ${path.split("?")[0]}`;
    const role = form.RoleArn?.split("/").at(-1);
    aws.calls.push({ action, key, as: aws.ownerOf(key), role, form });
    if (aws.denied.includes(role)) {
      const error = "<Error><Code>AccessDenied</Code><Message>Not authorized</Message></Error>";
      return outgoing.writeHead(403).end(`<ErrorResponse>${error}</ErrorResponse>`);
    }
    const [reply] = await once(request({ host: "127.0.0.1", port, method, path, headers }).end(body), "response");
    if (!role) return reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    const xml = (await buffer(reply)).toString();
    const field = (name) => new RegExp(`<${name}>([^<]+)`).exec(xml)[1];
    roles.set(field("AccessKeyId"), role);
    aws.secrets.push(field("SecretAccessKey"), field("SessionToken"));
    const end = aws.sessionMs ? new Date(Date.now() + aws.sessionMs).toISOString() : field("Expiration");
    outgoing.writeHead(reply.statusCode).end(xml.replace(field("Expiration"), end));
  });
  const url = `http://127.0.0.1:${await listen(server)}`;

  return Object.assign(aws, {
    env: { AWS_ENDPOINT_URL: url, AWS_REGION: "us-east-1", AWS_EC2_METADATA_DISABLED: "true" },
    /** A request straight to moto, which reads the service's name from the signature and checks nothing else. */
    async ask(service, method, path, body) {
      const headers = {
        authorization: `AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/${service}/aws4_request, SignedHeaders=host, Signature=x`,
      };
      return (await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body })).text();
    },
    async stop() {
      child.kill();
      await stop(server);
    },
  });
}
