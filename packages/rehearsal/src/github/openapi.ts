import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Ajv, type SchemaObject, type ValidateFunction } from "ajv";
import { found, invalid } from "./error-response.ts";

interface Parameter {
  readonly name: string;
  readonly in: string;
  readonly schema: SchemaObject;
  readonly "x-multi-segment"?: boolean;
}

interface DescribedOperation {
  readonly operationId: string;
  readonly parameters?: readonly (Parameter | { readonly $ref: string })[];
  readonly requestBody?: { readonly content?: Record<string, { readonly schema: SchemaObject } | undefined> };
}

interface Description {
  readonly paths: Record<string, Record<string, DescribedOperation>>;
  readonly components: {
    readonly parameters: Record<string, Parameter>;
    readonly schemas: Record<string, SchemaObject>;
  };
}

interface Route {
  readonly id: string;
  readonly method: string;
  readonly pattern: RegExp;
  readonly pathNames: readonly string[];
  readonly schemas: { readonly parameters: SchemaObject; readonly body: SchemaObject | undefined };
  validators?: { readonly parameters: ValidateFunction; readonly body: ValidateFunction };
}

export interface RestOperation {
  /** Such as `checks/create`. */
  readonly id: string;
  /** From the path and the query. `validate` gives them their declared types and defaults. */
  readonly parameters: Record<string, unknown>;
  validate(body: unknown): void;
}

const AJV_OPTIONS = {
  strict: false,
  logger: false,
  formats: { "date-time": /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/ },
} as const;
const bodies = new Ajv(AJV_OPTIONS);
const urls = new Ajv({ ...AJV_OPTIONS, coerceTypes: true, useDefaults: true });
let routes: readonly Route[] | undefined;

/** Finds the request in GitHub's published description. It is stricter than GitHub, which ignores unknown names. */
export function findOperation(method: string, url: URL): RestOperation {
  routes ??= loadRoutes();
  const route = found(routes.find((each) => each.method === method && each.pattern.test(url.pathname)));
  const values = route.pattern.exec(url.pathname)?.slice(1) ?? [];
  const inPath = route.pathNames.map((name, index) => [name, decodeURIComponent(values[index] ?? "")]);
  const parameters = Object.fromEntries([...url.searchParams, ...inPath]);
  return {
    id: route.id,
    parameters,
    validate(body: unknown): void {
      route.validators ??= {
        parameters: urls.compile(route.schemas.parameters),
        body: bodies.compile(route.schemas.body ?? { maxProperties: 0 }),
      };
      check(route.validators.parameters, parameters, "parameters");
      check(route.validators.body, body, "body");
    },
  };
}

function check(validate: ValidateFunction, value: unknown, name: string): void {
  if (validate(value)) return;
  const faults = (validate.errors ?? []).map(({ instancePath, message, params }) =>
    [`${name}${instancePath}`, message, params.additionalProperty ?? params.allowedValues].join(" ").trim(),
  );
  throw invalid(faults.join("; "));
}

function loadRoutes(): Route[] {
  const file = createRequire(import.meta.url).resolve("@octokit/openapi/generated/api.github.com.json");
  const description: Description = JSON.parse(readFileSync(file, "utf8"));
  return Object.entries(description.paths)
    .filter(([path]) => /^\/(repos|app|orgs\/\{org\}\/teams)\//.test(path))
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => toRoute(description, path, method, operation)),
    )
    .sort((a, b) => fixedSegments(b) - fixedSegments(a));
}

// `commits/{ref}/check-runs` must be tried before `commits/{ref}`, whose ref may hold slashes.
function fixedSegments(route: Route): number {
  return route.pattern.source.match(/\\\/\w/g)?.length ?? 0;
}

function toRoute({ components }: Description, path: string, method: string, operation: DescribedOperation): Route {
  const nameIn = (reference: string): string => reference.slice(reference.lastIndexOf("/") + 1);
  const inline = (schema: unknown): SchemaObject =>
    JSON.parse(JSON.stringify(schema), (_key, value) =>
      typeof value?.$ref === "string" ? inline(components.schemas[nameIn(value.$ref)]) : dropUntypedNullable(value),
    );
  const parameters = (operation.parameters ?? []).flatMap((each) =>
    "$ref" in each ? (components.parameters[nameIn(each.$ref)] ?? []) : each,
  );
  const pathNames: string[] = [];
  const source = path.replace(/\{([^}]+)\}/g, (_match, name: string) => {
    pathNames.push(name);
    return parameters.find((each) => each.name === name)?.["x-multi-segment"] ? "(.+)" : "([^/]+)";
  });
  const body = operation.requestBody?.content?.["application/json"]?.schema;
  const closed = (schema: SchemaObject): SchemaObject => ({ ...schema, additionalProperties: !schema.properties });
  return {
    id: operation.operationId,
    method: method.toUpperCase(),
    pattern: new RegExp(`^${source}$`),
    pathNames,
    schemas: {
      parameters: closed(
        inline({ properties: Object.fromEntries(parameters.map((each) => [each.name, each.schema])) }),
      ),
      body: body && closed(inline(body)),
    },
  };
}

// OpenAPI allows `nullable` beside `oneOf`; Ajv allows it only beside `type`.
function dropUntypedNullable(value: SchemaObject | null): unknown {
  if (typeof value?.nullable !== "boolean" || value.type) return value;
  const { nullable, ...schema } = value;
  return nullable ? { anyOf: [{ type: "null" }, schema] } : schema;
}
