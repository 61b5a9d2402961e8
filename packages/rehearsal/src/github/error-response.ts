/** Thrown by a handler to answer with an error status. */
export class ErrorResponse extends Error {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;

  constructor(status: number, message: string, headers: Readonly<Record<string, string>> = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new ErrorResponse(404, "Not Found");
  return value;
}

export function mustExist(exists: boolean): void {
  if (!exists) throw new ErrorResponse(404, "Not Found");
}

export function invalid(reason: string): ErrorResponse {
  return new ErrorResponse(422, `Validation Failed: ${reason}`);
}

/** The stand-in's own gap, told apart from GitHub's answers, with a status that no client retries. */
export function notModelled(what: string): ErrorResponse {
  return new ErrorResponse(400, `The GitHub stand-in does not model ${what}.`);
}
