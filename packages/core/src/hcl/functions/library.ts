import type { HclFunction } from "../scope.ts";

export const TERRAFORM_FUNCTIONS: ReadonlyMap<string, HclFunction> = new Map();
