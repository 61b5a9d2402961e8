/** A failure whose message says what to do. It is shown without a stack trace. */
export class Failure extends Error {}

/**
 * Runs a script's main function, and exits with the code that it gives.
 * @param {() => Promise<number>} main
 * @returns {Promise<void>}
 */
export async function runScript(main) {
  try {
    process.exitCode = await main();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
