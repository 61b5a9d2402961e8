/** One row of a plan. Plain data, free of attribute values, so that it may be stored and shown. */
export interface Change {
  /** A resource's address, or `output.NAME`. */
  readonly address: string;
  /** `create`, `update`, `delete`, `replace`, `forget`, `import`, `move`, or a join such as `import,update`. */
  readonly action: string;
  /** A digest of the changing attributes' values. */
  readonly digest: string;
  readonly movedFrom?: string | undefined;
  /** For an update or a replace, the paths of the attributes that change, such as `tags.team`. */
  readonly attributes?: readonly string[] | undefined;
  /** For a tainted resource, the digest that creating it afresh would have. */
  readonly asCreate?: string | undefined;
}

export interface ChangeCounts {
  readonly import: number;
  readonly add: number;
  readonly change: number;
  readonly destroy: number;
  readonly forget: number;
  readonly move: number;
  readonly outputs: number;
}

/** A plan with no `changes` is a no-op. */
export interface PlanSummary {
  /** Resources by address, then outputs by name. */
  readonly changes: readonly Change[];
  readonly counts: ChangeCounts;
}
