/** What in a cache's folder is ours to drop. All else is neither counted nor touched. */
export interface CacheLayout {
  /** The folder below the root in which only we write. */
  readonly own: string;
  /** The folders in that, each with the form of its entries' names. */
  readonly stored: Readonly<Record<string, RegExp>>;
  /** The form of the paths that other programs write too. One of them is ours only if we have put it there. */
  readonly shared?: RegExp;
  /** A folder in the own one that a killed run may leave behind. */
  readonly staging?: string;
  /** The ending of a file beside a shared entry that says it is whole. */
  readonly marker?: string;
}

/** In the own folder: locks, leases, unfinished work, and a record of each entry's size and last use. */
export const WORK = ".work";
/** In a lease, it stands for all shared entries. */
export const ALL_SHARED = "*";
/** Where providers pass to and from the Actions cache. */
export const STAGING = "parcel";

const SHA256 = /^[\da-f]{64}$/;

export const SOURCES: CacheLayout = {
  own: "",
  stored: { commits: /^[\da-f]{40,64}(-depth\d+)?(-[\da-f]{16})?$/, "short-commits": SHA256, unpacked: SHA256 },
};

export const PROVIDERS: CacheLayout = {
  own: "tfpr",
  stored: { archives: /^[\da-f]{64}\.zip$/, packages: /^.+-[\da-f]{64}$/ },
  staging: STAGING,
  // OpenTofu's host/namespace/type/version/platform.
  shared: /^(\w[^/]*\/){3}\d[^/]*\/\w+$/,
};

// The runner's tool/version/architecture.
export const TOOLS: CacheLayout = { own: ".tfpr", stored: {}, shared: /^\w+\/\d[^/]*\/\w+$/, marker: ".complete" };
