import type { CheckWriter } from "./checks.ts";
import { type Connection, type clientMaker, statusOf } from "./client.ts";

export function workflowWriter(connection: Connection): CheckWriter {
  return { connection, owns: ({ slug }) => slug === "github-actions" };
}

/** Signs in as the checks App. Its token lasts an hour, and the library mints a new one when that is due. */
export async function appWriter(
  connection: Connection,
  makeClient: ReturnType<typeof clientMaker>,
  clientId: string,
  privateKey: string | undefined,
): Promise<CheckWriter> {
  if (!privateKey) {
    throw new Error(
      "TFPR_CHECKS_APP_CLIENT_ID is set, and the secret TFPR_CHECKS_APP_PRIVATE_KEY did not arrive. " +
        "Add it to the repository and the caller. Dependabot's runs get no Actions secrets: there, comment /plan.",
    );
  }
  const { createAppAuth } = await import("@octokit/auth-app");
  const auth = { appId: clientId, privateKey };
  const { data } = await makeClient({ authStrategy: createAppAuth, auth })
    .rest.apps.getRepoInstallation(connection.repo)
    .catch((error: unknown) => {
      const why =
        statusOf(error) === 404 ? "It is not installed on this repository" : "Its client id or private key is wrong";
      throw (statusOf(error) ?? 0) >= 500 ? error : new Error(`The checks App cannot sign in. ${why}.`);
    });
  const octokit = makeClient({ authStrategy: createAppAuth, auth: { ...auth, installationId: data.id } });
  return { connection: { ...connection, octokit }, owns: ({ id }) => id === data.app_id };
}
