// Plays histories with one rule cut out of the source, and prints the first that breaks `promise`, a regular expression.
// Usage: node mutant.ts '{"file": …, "rule": …, "without": …, "promise": …, "first": …, "seeds": …, "history": …}'
import { enableCompileCache, registerHooks } from "node:module";

const { file, rule, without, promise, first, seeds, history = "./history.ts" } = JSON.parse(process.argv[2]);
// Loading the source takes longer than a history. The cache goes by content, so no mutant gets another's code.
enableCompileCache();
let mutated = false;
registerHooks({
  load(url, context, nextLoad) {
    const loaded = nextLoad(url, context);
    if (!url.endsWith(file)) return loaded;
    const source = String(loaded.source);
    mutated = source.includes(rule);
    return { ...loaded, source: source.replaceAll(rule, without) };
  },
});

const { playHistory } = await import(history);
if (!mutated) throw new Error(`${file} no longer holds: ${rule}`);
for (let seed = first; seed < first + seeds; seed++) {
  const { broken } = await playHistory(seed);
  if (!broken.some((each) => new RegExp(promise).test(each))) continue;
  console.log(`${broken.join(", ")} (seed ${seed})`);
  break;
}
