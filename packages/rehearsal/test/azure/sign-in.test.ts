import { expect, onTestFinished, test } from "vitest";
import { createCertificate } from "../../src/azure/certificate.ts";
import { CLIENT_IDS, idTokenEnv, startSignIn, TENANT_ID } from "../../src/azure/sign-in.ts";
import { scratch } from "../github/fixture.ts";
import { callHttps } from "./https.ts";

test("Entra exchanges an ID token only for its own audience and its environment's identity", async () => {
  const certificate = await createCertificate(scratch());
  const { url, stop } = await startSignIn(certificate);
  onTestFinished(stop);
  const { ACTIONS_ID_TOKEN_REQUEST_URL: issuer, ACTIONS_ID_TOKEN_REQUEST_TOKEN: token } = idTokenEnv(url, "plan");
  const call = async (target, options) => JSON.parse((await callHttps(certificate.certPath, target, options)).body);
  async function signIn(audience, client_id) {
    const { value } = await call(`${issuer}&audience=${audience}`, { headers: { authorization: `Bearer ${token}` } });
    const body = String(new URLSearchParams({ client_id, client_assertion: value }));
    return call(`${url}/${TENANT_ID}/oauth2/v2.0/token`, { method: "POST", body });
  }

  expect(await call(issuer)).not.toHaveProperty("value");
  expect(await signIn("api://AzureADTokenExchange", CLIENT_IDS.plan)).toHaveProperty("access_token");
  expect((await signIn("api://AzureADTokenExchange", CLIENT_IDS.apply)).error_description).toContain("AADSTS700213");
  expect((await signIn("other", CLIENT_IDS.plan)).error_description).toContain("AADSTS700212");
});
