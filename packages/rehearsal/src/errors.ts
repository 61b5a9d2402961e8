/** A fault in a story or on the machine. The message says what to do, and is shown without a stack trace. */
export class RehearsalError extends Error {}
