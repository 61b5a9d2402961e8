/** Each node with the nodes that it depends on. An edge to a node that is not a key is ignored. */
export type Graph = ReadonlyMap<string, readonly string[]>;
