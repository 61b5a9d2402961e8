export class Interrupted extends Error {
  constructor() {
    super("The run was interrupted.");
  }
}
