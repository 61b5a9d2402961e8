import { withoutCredentials } from "@tf-pr-ops/core/text/without-credentials";

/** A module source that is malformed or cannot be fetched. Its message holds no credentials. */
export class SourceError extends Error {
  override readonly name = "SourceError";

  constructor(message: string) {
    super(withoutCredentials(message));
  }
}
