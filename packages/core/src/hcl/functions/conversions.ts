import { convert } from "../convert.ts";
import { ValueError } from "../diagnostics.ts";
import type { HclFunction } from "../scope.ts";
import { listOf, mapOf, setOf, type Type } from "../types.ts";
import { LOST_NULL } from "../unknowns.ts";
import { isUntypedNull, unknown } from "../values.ts";
import { type FunctionSet, fn, possiblyUnknown } from "./define.ts";

function to(type: Type): HclFunction {
  return fn([possiblyUnknown], ([value], { range }) =>
    isUntypedNull(value) ? unknown(LOST_NULL, range) : convert(value, type),
  );
}

function removed(replacement: string): HclFunction {
  return () => {
    throw new ValueError("this function was removed from Terraform", `Write ${replacement} instead.`);
  };
}

const unchanged = fn([possiblyUnknown], ([value]) => value);

export const CONVERSION_FUNCTIONS: FunctionSet = {
  list: removed("tolist([...])"),
  map: removed("tomap({...})"),
  // Terragrunt hands a sensitive value to the tool like any other.
  nonsensitive: unchanged,
  sensitive: unchanged,
  tobool: to("bool"),
  tolist: to(listOf("dynamic")),
  tomap: to(mapOf("dynamic")),
  tonumber: to("number"),
  toset: to(setOf("dynamic")),
  tostring: to("string"),
};
