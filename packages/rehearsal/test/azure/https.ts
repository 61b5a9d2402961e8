import { readFileSync } from "node:fs";
import { request } from "node:https";
import { text } from "node:stream/consumers";

/** A request that trusts the rehearsal's certificate, which `fetch` cannot be told to do. */
export function callHttps(certPath, url, { body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const answered = async (response) => resolve({ status: response.statusCode, body: await text(response) });
    request(url, { ...options, ca: readFileSync(certPath) }, answered)
      .on("error", reject)
      .end(body);
  });
}
