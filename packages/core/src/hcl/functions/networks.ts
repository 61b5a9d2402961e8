import { ValueError } from "../diagnostics.ts";
import { isWhole, toBigInt } from "../numbers.ts";
import { stringList, type Value } from "../values.ts";
import { type FunctionSet, fn, integer, number, type Param, text, variadic } from "./define.ts";
import { loadIpAddresses } from "./libraries.cjs";

interface Network {
  readonly first: bigint;
  readonly length: number;
  /** 32 or 128. */
  readonly bits: number;
}

const MAX_NEW_BITS = 32;

function sizeOf({ bits, length }: Omit<Network, "first">): bigint {
  return 1n << BigInt(bits - length);
}

const network: Param<Network> = {
  read(value: Value): Network {
    const { IPv4, IPv6, parse } = loadIpAddresses();
    const [, address = "", digits] = /^([\da-fA-F:.]+)\/(\d+)$/.exec(text.read(value)) ?? [];
    const bits = IPv4.isValidFourPartDecimal(address) ? 32 : IPv6.isValid(address) ? 128 : -1;
    const length = Number(digits);
    if (!(length <= bits))
      throw new ValueError("this is not a CIDR prefix", 'Write it like "10.0.0.0/16", with no leading zeros.');
    const host = parse(address)
      .toByteArray()
      .reduce((total, byte) => (total << 8n) | BigInt(byte), 0n);
    return { first: host - (host % sizeOf({ bits, length })), length, bits };
  },
};

const wholeNumber: Param<bigint> = {
  read(value: Value): bigint {
    const n = number.read(value);
    return isWhole(n) ? toBigInt(n) : BigInt(integer.read(n));
  },
};

function formatAddress(address: bigint, bits: number): string {
  const bytes = Array.from({ length: bits / 8 }, (_, at) => Number((address >> BigInt(bits - 8 * (at + 1))) & 0xffn));
  const parsed = loadIpAddresses().fromByteArray(bytes);
  return "toRFC5952String" in parsed ? parsed.toRFC5952String() : parsed.toString();
}

function extended(parent: Network, newBits: number): number {
  if (newBits >= 0 && parent.length + newBits <= parent.bits) return parent.length + newBits;
  throw new ValueError(
    `a /${parent.length} cannot be extended by ${newBits} bits`,
    `Add ${parent.bits - parent.length} bits at most.`,
  );
}

function subnet(parent: Network, newBits: number, index: bigint): string {
  const length = extended(parent, newBits);
  if (index < 0n || index >= 1n << BigInt(newBits)) {
    throw new ValueError(
      `${newBits} bits leave no room for subnet number ${index}`,
      "Add more bits, or use a lower number.",
    );
  }
  return `${formatAddress(parent.first + index * sizeOf({ ...parent, length }), parent.bits)}/${length}`;
}

function consecutiveSubnets(parent: Network, extensions: readonly number[]): string[] {
  let used = 0n;
  return extensions.map((newBits) => {
    if (newBits < 1 || newBits > MAX_NEW_BITS)
      throw new ValueError(`cannot add ${newBits} bits`, `Add from 1 to ${MAX_NEW_BITS}.`);
    const size = sizeOf({ ...parent, length: extended(parent, newBits) });
    const index = (used + size - 1n) / size;
    used = (index + 1n) * size;
    return subnet(parent, newBits, index);
  });
}

export const NETWORK_FUNCTIONS: FunctionSet = {
  cidrhost: fn([network, wholeNumber], ([parent, host]) => {
    const offset = host < 0n ? sizeOf(parent) + host : host;
    if (offset < 0n || offset >= sizeOf(parent))
      throw new ValueError(`a /${parent.length} has no host number ${host}`, "Use a lower number.");
    return formatAddress(parent.first + offset, parent.bits);
  }),
  cidrnetmask: fn([network], ([parent]) => formatAddress((1n << BigInt(parent.bits)) - sizeOf(parent), parent.bits)),
  cidrsubnet: fn([network, integer, wholeNumber], ([parent, newBits, index]) => subnet(parent, newBits, index)),
  cidrsubnets: variadic([network], integer, ([parent], extensions) =>
    stringList(consecutiveSubnets(parent, extensions)),
  ),
};
