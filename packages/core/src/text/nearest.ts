import { distance } from "fastest-levenshtein";

/** The candidate that `name` most resembles, however little. Ties go to the first. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  let best: { candidate: string; edits: number } | undefined;
  for (const candidate of candidates) {
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    if (!best || edits < best.edits) best = { candidate, edits };
  }
  return best?.candidate;
}

/** The candidate that `name` is probably a slip for, if one is close enough to suggest. */
export function likelyName(name: string, candidates: Iterable<string>): string | undefined {
  const nearest = nearestName(name, candidates);
  const allowed = Math.max(2, Math.floor(name.length / 3));
  return nearest !== undefined && distance(name.toLowerCase(), nearest.toLowerCase()) <= allowed ? nearest : undefined;
}
