/** One word for a POSIX shell, whatever it holds. */
export function shellQuote(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** The same for people to read, with quotes only where they are needed. */
export function shellWord(word: string): string {
  return /^[\w./=:,@+-]+$/.test(word) ? word : shellQuote(word);
}
