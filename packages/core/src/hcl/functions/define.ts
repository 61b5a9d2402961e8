import { count } from "../../text/plural.ts";
import { asNumber, asString, convert, mismatch } from "../convert.ts";
import { ValueError } from "../diagnostics.ts";
import { formatNumber, isWhole, type Num, toDouble } from "../numbers.ts";
import type { Call, HclFunction } from "../scope.ts";
import type { Type } from "../types.ts";
import { derived } from "../unknowns.ts";
import {
  findUnknown,
  isMapping,
  isNull,
  isSequence,
  isUnknown,
  type Mapping,
  normalized,
  type Sequence,
  type Value,
} from "../values.ts";

export interface Param<T> {
  /** Throws ValueError for an argument that does not fit. */
  read(value: Value): T;
  /** Which unknowns the function copes with itself: those inside the argument, or the argument itself as well. */
  readonly unknowns?: "inside" | "all";
}

type Arguments<Params> = { -readonly [Index in keyof Params]: Params[Index] extends Param<infer T> ? T : never };

export type FunctionSet = Readonly<Record<string, HclFunction>>;

function narrowed<T extends Value>(wanted: string, fits: (value: Value) => value is T): Param<T> {
  return {
    read(value: Value): T {
      if (fits(value)) return value;
      throw mismatch(wanted, value);
    },
  };
}

export const text: Param<string> = { read: asString };
export const number: Param<Num> = { read: asNumber };
/** Null included. */
export const anything: Param<Value> = { read: (value) => value };
export const possiblyUnknown: Param<Value> = { ...anything, unknowns: "all" };
export const notNull: Param<Value> = narrowed("a value", (value): value is Value => !isNull(value));
export const sequence: Param<Sequence> = narrowed("a list or set", isSequence);
export const ordered: Param<Sequence> = narrowed(
  "a list",
  (value): value is Sequence => isSequence(value) && value.kind !== "set",
);
export const mapping: Param<Mapping> = narrowed("a map", isMapping);
export const textList: Param<string[]> = { read: (value) => sequence.read(value).items.map(asString) };

export const integer: Param<number> = {
  read(value: Value): number {
    const given = asNumber(value);
    if (isWhole(given) && Math.abs(toDouble(given)) <= 2 ** 63) return toDouble(given);
    throw new ValueError(`expected a whole number, but got ${formatNumber(given)}`, "Round it with floor() or ceil().");
  },
};

/** Converted to `type`, which is a list or a set. */
export function sequenceOf(type: Type): Param<Sequence> {
  return { read: (value) => sequence.read(convert(value, type)) };
}

export function partial<T>(param: Param<T>): Param<T> {
  return { ...param, unknowns: "inside" };
}

function readArgument(param: Param<unknown>, value: Value, index: number): unknown {
  try {
    return param.read(value);
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    throw new ValueError(`argument ${index + 1}: ${error.message}`, error.fix, error.fatal);
  }
}

/** A function that takes `params`, then up to `most` of `rest`. An unknown argument makes the result unknown. */
export function variadic<const Params extends readonly Param<unknown>[], Rest>(
  params: Params,
  rest: Param<Rest>,
  run: (args: Arguments<Params>, rest: Rest[], call: Call) => Value,
  most = Infinity,
): HclFunction {
  return (args, call) => {
    if (args.length < params.length || args.length > params.length + most) {
      const few = args.length < params.length;
      const bound = most === 0 ? "" : few ? "at least " : "at most ";
      const summary = `expected ${bound}${count(params.length + (few ? 0 : most), "argument")}, but got ${args.length}`;
      throw new ValueError(summary, few ? "Add what is missing." : "Remove what is left over.");
    }
    for (let index = 0; index < args.length; index++) {
      const value = args[index];
      if (typeof value !== "object") continue;
      const { unknowns } = params[index] ?? rest;
      const gap = unknowns === "all" || (unknowns === "inside" && !isUnknown(value)) ? undefined : findUnknown(value);
      if (gap) return derived(gap);
    }
    const read = args.map((value, index) => readArgument(params[index] ?? rest, value, index));
    const extra = read.splice(params.length);
    const result = run(read as Arguments<Params>, extra as Rest[], call);
    return typeof result === "string" ? normalized(result) : result;
  };
}

export function fn<const Params extends readonly Param<unknown>[]>(
  params: Params,
  run: (args: Arguments<Params>, call: Call) => Value,
): HclFunction {
  return variadic(params, anything, (args, _, call) => run(args, call), 0);
}
