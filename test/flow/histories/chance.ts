import { createHash } from "node:crypto";

/** Seeded choices. A hash keeps neighbouring seeds from starting alike. */
export function chanceOf(seed) {
  let draws = 0;
  const random = () => createHash("sha256").update(`${seed}/${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const weighted = (weights) => pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
  return { random, pick, weighted };
}
