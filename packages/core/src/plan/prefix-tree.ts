interface Branch {
  /** The characters on the way from the parent to this branch. */
  text: string;
  endsWord: boolean;
  readonly children: Map<number, Branch>;
}

/** A set of strings that finds those starting at a place in a text, in a time that does not grow with the set. */
export class PrefixTree {
  readonly #root: Branch = { text: "", endsWord: false, children: new Map() };

  add(word: string): void {
    let parent = this.#root;
    for (let at = 0; at < word.length; at += parent.text.length) {
      const first = word.charCodeAt(at);
      const child = parent.children.get(first);
      const next = child ? splitWhereDifferent(child, word.slice(at)) : branch(word.slice(at));
      parent.children.set(first, next);
      parent = next;
    }
    parent.endsWord = true;
  }

  /** The length of the longest word that `text` has at `start` and that `counts` there, or 0. */
  longestAt(text: string, start: number, counts: (text: string, start: number, end: number) => boolean): number {
    let longest = 0;
    let at = start;
    let next = this.#root.children.get(text.charCodeAt(at));
    while (next && (next.text.length === 1 || text.startsWith(next.text, at))) {
      at += next.text.length;
      if (next.endsWord && counts(text, start, at)) longest = at - start;
      next = next.children.get(text.charCodeAt(at));
    }
    return longest;
  }
}

function branch(text: string): Branch {
  return { text, endsWord: false, children: new Map() };
}

/** The branch that holds just what `existing` and `word` have in common. */
function splitWhereDifferent(existing: Branch, word: string): Branch {
  let shared = 1;
  while (shared < existing.text.length && existing.text[shared] === word[shared]) shared++;
  if (shared === existing.text.length) return existing;
  const fork = branch(existing.text.slice(0, shared));
  existing.text = existing.text.slice(shared);
  fork.children.set(existing.text.charCodeAt(0), existing);
  return fork;
}
