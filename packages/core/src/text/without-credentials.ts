/** Hides the user information of each URL in `text`, and every query value that could be a signature or a key. */
export function withoutCredentials(text: string): string {
  return text
    .replace(/:\/\/(?!git@)(?:[^\s/:]*:(?!\d+\/)\S*|[^\s/]*)@/g, "://")
    .replace(/([?&](?!(?:ref|depth|version|archive|checksum)=)[\w.%-]+=)[^\s&'"]+/g, "$1REDACTED");
}
