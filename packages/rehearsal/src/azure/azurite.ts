import { fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { dirname } from "node:path";
import { RehearsalError } from "../errors.ts";
import type { Certificate } from "./certificate.ts";

export interface Azurite {
  readonly port: number;
  stop(): Promise<void>;
}

/** Starts one of Azurite's services in memory, over HTTPS, accepting Entra tokens. */
export async function startAzurite(service: "table" | "blob", { certPath, keyPath }: Certificate): Promise<Azurite> {
  const main = createRequire(import.meta.url).resolve(`azurite/dist/src/${service}/main.js`);
  const address = [`--${service}Host`, "127.0.0.1", `--${service}Port`, "0"];
  const modes = ["--inMemoryPersistence", "--disableTelemetry", "--silent", "--skipApiVersionCheck"];
  const security = ["--oauth", "basic", "--cert", certPath, "--key", keyPath];
  const child = fork(main, [...address, ...modes, ...security], {
    cwd: dirname(certPath),
    env: { NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE },
    execArgv: ["--import", new URL("azurite-preload.ts", import.meta.url).href],
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  let errors = "";
  child.stderr?.on("data", (chunk) => {
    errors += chunk;
  });
  const exited = once(child, "exit");
  const { port } = await new Promise<AddressInfo>((resolve, reject) => {
    child.once("message", resolve);
    exited.then(() => reject(new RehearsalError(`Azurite did not start:\n${errors}`)), reject);
  });
  return {
    port,
    async stop(): Promise<void> {
      child.kill("SIGKILL");
      await exited;
    },
  };
}
