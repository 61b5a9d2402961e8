import { isChain, unshownReasons } from "../impact/selection.ts";
import { agree } from "../text/plural.ts";
import { code } from "./markdown.ts";

const MOST_SHOWN = 3;
/** What Markdown leaves as it is, and the number of a pull request. */
const PLAIN_WORD = /^(?:[a-z\d]+(?:[_'-][a-z\d]+)*|#\d+)$/i;

/** Why a unit is planned: the chains that lead to it from a change, and then the reasons that are phrases. */
export function whyPlanned(reasons: readonly string[]): string {
  const named = reasons.filter((reason) => unshownReasons(reason) === 0);
  const chains = named.filter(isChain);
  const phrases = named.filter((reason) => !isChain(reason));
  const unshown = reasons.reduce((sum, reason) => sum + unshownReasons(reason), 0);
  const lead = chains.length > 0 ? "Also" : agree(phrases.length, "Reason", "Reasons");
  return [
    chains.length > 0 && `Impacted by ${firstOf(chains.map(code), ", ", unshown)}.`,
    phrases.length > 0 && `${lead}: ${firstOf(phrases.map(prose), "; ", chains.length > 0 ? 0 : unshown)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function firstOf(items: readonly string[], separator: string, unshown: number): string {
  const more = Math.max(items.length - MOST_SHOWN, 0) + unshown;
  return `${items.slice(0, MOST_SHOWN).join(separator)}${more > 0 ? ` and ${more} more` : ""}`;
}

/** A phrase holds the pull request's own paths and names, so each word that is not plain goes in a code span. */
function prose(phrase: string): string {
  const words = phrase.split(/\s+/).map((word) => {
    const bare = word.replace(/(?<=.)[,:]$/, "");
    return PLAIN_WORD.test(bare) ? word : code(bare) + word.slice(bare.length);
  });
  return words.join(" ");
}
