import { convert } from "../convert.ts";
import { ValueError } from "../diagnostics.ts";
import type { HclFunction } from "../scope.ts";
import { listOf, mapOf, setOf, type Type } from "../types.ts";
import { type FunctionSet, fn, possiblyUnknown } from "./define.ts";

function to(type: Type): HclFunction {
  return fn([possiblyUnknown], ([value]) => convert(value, type));
}

function removed(replacement: string): HclFunction {
  return () => {
    throw new ValueError("this function was removed from Terraform", `Write ${replacement} instead.`);
  };
}

export const CONVERSION_FUNCTIONS: FunctionSet = {
  list: removed("tolist([...])"),
  map: removed("tomap({...})"),
  // Terragrunt hands a sensitive value to the tool like any other.
  nonsensitive: to("dynamic"),
  sensitive: to("dynamic"),
  tobool: to("bool"),
  tolist: to(listOf("dynamic")),
  tomap: to(mapOf("dynamic")),
  tonumber: to("number"),
  toset: to(setOf("dynamic")),
  tostring: to("string"),
};
