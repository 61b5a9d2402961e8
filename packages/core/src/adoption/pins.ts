export * from "../tools/pins.ts";
