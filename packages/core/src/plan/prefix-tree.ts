/** It never changes, so that trees can share it. */
interface Branch {
  /** The characters on the way from the parent to this branch. */
  readonly text: string;
  readonly endsWord: boolean;
  /** The first character of each child. A Map in each branch would take three times the memory. */
  readonly initials: string;
  readonly children: readonly Branch[];
}

const NONE: readonly Branch[] = [];

/** A set of strings that finds those starting at a place in a text, in a time that does not grow with the set. */
export class PrefixTree {
  #root = branch("", false);

  add(word: string): void {
    this.#root = union(this.#root, branch(word, true));
  }

  /** Adds the words that `other` has now, and takes memory only where the two trees meet. */
  addAll(other: PrefixTree): void {
    this.#root = union(this.#root, other.#root);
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

function branch(text: string, endsWord: boolean, initials = "", children = NONE): Branch {
  return { text, endsWord, initials, children };
}

function childAt({ initials, children }: Branch, text: string, at: number): Branch | undefined {
  const index = at < text.length ? initials.indexOf(text.charAt(at)) : -1;
  return index < 0 ? undefined : children[index];
}

function union(one: Branch, other: Branch): Branch {
  let shared = 0;
  while (shared < one.text.length && one.text[shared] === other.text[shared]) shared++;
  const [left, right] = [splitAt(one, shared), splitAt(other, shared)];
  let { initials, children } = left;
  for (const child of right.children) {
    const initial = child.text.charAt(0);
    const index = initials.indexOf(initial);
    const existing = children[index];
    if (existing) children = children.with(index, union(existing, child));
    else [initials, children] = [[initials, initial].join(""), children.concat(child)];
  }
  return branch(left.text, left.endsWord || right.endsWord, initials, children);
}

/** The same words, with all of the branch's text after `length` characters moved into a child. */
function splitAt(whole: Branch, length: number): Branch {
  const { text, endsWord, initials, children } = whole;
  if (length === text.length) return whole;
  return branch(text.slice(0, length), false, text.charAt(length), [
    branch(text.slice(length), endsWord, initials, children),
  ]);
}
