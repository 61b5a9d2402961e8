import { type ZodType, z } from "zod";

export function list<Item extends ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> {
  return z.array(item).readonly();
}

export const strings = list(z.string());
