export * from "../tools/versions.ts";
