interface Branch {
  /** The characters on the way from the parent to this branch. */
  text: string;
  endsWord: boolean;
  /** The first character of each child. A Map in each branch would take three times the memory. */
  initials: string;
  children: readonly Branch[];
}

const NONE: readonly Branch[] = [];

/** A set of strings that finds those starting at a place in a text, in a time that does not grow with the set. */
export class PrefixTree {
  readonly #root = branch("");

  add(word: string): void {
    let parent = this.#root;
    for (let at = 0; at < word.length; at += parent.text.length) {
      const child = childAt(parent, word, at);
      if (child) splitWhereDifferent(child, word.slice(at));
      parent = child ?? addChild(parent, branch(word.slice(at)));
    }
    parent.endsWord = true;
  }

  /** The length of the longest word that `text` has at `start` and that `counts` there, or 0. */
  longestAt(text: string, start: number, counts: (text: string, start: number, end: number) => boolean): number {
    let longest = 0;
    let at = start;
    let next = childAt(this.#root, text, at);
    while (next && (next.text.length === 1 || text.startsWith(next.text, at))) {
      at += next.text.length;
      if (next.endsWord && counts(text, start, at)) longest = at - start;
      next = childAt(next, text, at);
    }
    return longest;
  }
}

function branch(text: string): Branch {
  return { text, endsWord: false, initials: "", children: NONE };
}

function childAt({ initials, children }: Branch, text: string, at: number): Branch | undefined {
  const index = at < text.length ? initials.indexOf(text.charAt(at)) : -1;
  return index < 0 ? undefined : children[index];
}

function addChild(parent: Branch, child: Branch): Branch {
  parent.initials = [parent.initials, child.text.charAt(0)].join("");
  parent.children = parent.children.concat(child);
  return child;
}

/** Leaves in `existing` just what it has in common with `word`, and moves the rest into a child. */
function splitWhereDifferent(existing: Branch, word: string): void {
  let shared = 1;
  while (shared < existing.text.length && existing.text[shared] === word[shared]) shared++;
  if (shared === existing.text.length) return;
  const rest = { ...existing, text: existing.text.slice(shared) };
  addChild(Object.assign(existing, branch(existing.text.slice(0, shared))), rest);
}
