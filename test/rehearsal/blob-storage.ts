import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { startAzurite } from "@tf-pr-ops/rehearsal/azure/azurite";
import { ACCOUNT } from "@tf-pr-ops/rehearsal/azure/certificate";
import { storageToken } from "@tf-pr-ops/rehearsal/azure/sign-in";
import { listen, send, stop } from "@tf-pr-ops/rehearsal/http";
import { onTestFinished } from "vitest";
import { callHttps } from "../../packages/rehearsal/test/azure/https.ts";

const CONTAINER = "tfstate";

// No identity is named here: the repository's variables must supply it.
export const AZURERM_ROOT = `remote_state {
  backend  = "azurerm"
  generate = { path = "backend.tf", if_exists = "overwrite_terragrunt" }
  config = {
    storage_account_name = get_env("BACKEND_AZURE_STORAGE_ACCOUNT_NAME")
    container_name       = "${CONTAINER}"
    key                  = "\${path_relative_to_include()}.tfstate"
    metadata_host        = get_env("ARM_METADATA_HOSTNAME")
    use_cli              = false
    use_msi              = false
  }
}`;

async function serve(server) {
  onTestFinished(() => stop(server));
  return listen(server);
}

/** Describes a cloud whose sign-in and storage are the stand-ins. */
function cloudDescription({ certPath, keyPath }, signInUrl, blobPort) {
  const body = {
    name: "Rehearsal",
    resourceManager: signInUrl,
    microsoftGraphResourceId: signInUrl,
    authentication: { loginEndpoint: signInUrl, audiences: [signInUrl], tenant: "common", identityProvider: "AAD" },
    suffixes: { storage: `localhost:${blobPort}` },
  };
  const keys = { cert: readFileSync(certPath), key: readFileSync(keyPath) };
  return createTlsServer(keys, (_request, response) => send(response, { status: 200, body }));
}

/** The backend insists on the host ACCOUNT.blob.SUFFIX, which few machines resolve. This proxy leads only to Azurite. */
function tunnelTo(port) {
  return createServer().on("connect", (request, socket) => {
    if (request.url !== `${ACCOUNT}.blob.localhost:${port}`) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    return pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});
  });
}

/** Azurite's blob service with one container, and the variables that lead the azurerm backend to it. */
export async function startBlobStorage(certificate, signInUrl) {
  const { port, stop: stopAzurite } = await startAzurite("blob", certificate);
  onTestFinished(stopAzurite);
  const call = (method, path, headers = {}) =>
    callHttps(certificate.certPath, `https://127.0.0.1:${port}/${ACCOUNT}/${CONTAINER}${path}`, {
      method,
      headers: { authorization: `Bearer ${storageToken()}`, "x-ms-version": "2023-11-03", ...headers },
    });
  await call("PUT", "?restype=container");
  return {
    read: async (key) => (await call("GET", `/${key}`)).body,
    /** Leaves a state locked, as a job that was killed does: with a lease, and `info` for the tool's error. */
    async lock(key, info) {
      const lease = { "x-ms-lease-action": "acquire", "x-ms-lease-duration": "-1", "x-ms-proposed-lease-id": info.ID };
      await call("PUT", `/${key}?comp=lease`, lease);
      const encoded = Buffer.from(JSON.stringify(info)).toString("base64");
      await call("PUT", `/${key}?comp=metadata`, { "x-ms-lease-id": info.ID, "x-ms-meta-terraformlockid": encoded });
    },
    variables: {
      ARM_METADATA_HOSTNAME: `127.0.0.1:${await serve(cloudDescription(certificate, signInUrl, port))}`,
      HTTPS_PROXY: `http://127.0.0.1:${await serve(tunnelTo(port))}`,
      SSL_CERT_FILE: certificate.certPath,
    },
  };
}
