import { readFileSync } from "node:fs";
import {
  buildClientSchema,
  type DocumentNode,
  type ExecutionResult,
  executeSync,
  GraphQLError,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getOperationAST,
  parse,
  validate,
} from "graphql";
import { z } from "zod";
import { type ApiCall, needThread } from "./call.ts";
import { type CheckFields, updateCheck } from "./checks.ts";
import { ErrorResponse, found, invalid, mustExist, notModelled } from "./error-response.ts";
import type { Comment } from "./records.ts";
import { updateComment } from "./threads.ts";
import { nodeId, type View } from "./views.ts";

export interface GraphqlRequest {
  readonly mutates: boolean;
  run(call: ApiCall): { readonly data?: ExecutionResult["data"]; readonly errors?: readonly GraphqlFault[] };
}

interface GraphqlFault {
  readonly message: string;
  readonly type?: string | undefined;
  readonly path?: GraphQLError["path"];
}

interface CheckInput extends Pick<CheckFields, "name" | "status" | "conclusion" | "output"> {
  readonly repositoryId: string;
  readonly checkRunId: string;
  readonly externalId?: string;
  readonly detailsUrl?: string;
  readonly completedAt?: string;
}

const ERROR_TYPES: Readonly<Record<number, string>> = { 403: "FORBIDDEN", 404: "NOT_FOUND", 422: "UNPROCESSABLE" };
const envelope = z.object({ query: z.string(), variables: z.record(z.string(), z.unknown()).nullish() });
let cachedSchema: GraphQLSchema | undefined;

/** Checks a request against GitHub's published schema. As on GitHub, its faults come back in a 200 response. */
export function readGraphql(body: unknown): GraphqlRequest {
  const { success, data } = envelope.safeParse(body);
  if (!success) throw invalid("A query attribute must be specified and must be a string.");
  const rejected = (errors: readonly GraphQLError[]): GraphqlRequest => ({
    mutates: false,
    run: () => ({ errors: errors.map(toFault) }),
  });
  let document: DocumentNode;
  try {
    document = parse(data.query);
  } catch (error) {
    if (error instanceof GraphQLError) return rejected([error]);
    throw error;
  }
  cachedSchema ??= loadSchema();
  const schema = cachedSchema;
  const errors = validate(schema, document);
  if (errors.length > 0) return rejected(errors);
  return {
    mutates: getOperationAST(document)?.operation === "mutation",
    run(call) {
      const result = executeSync({
        schema,
        document,
        variableValues: data.variables,
        rootValue: root(call),
        fieldResolver,
      });
      return { data: result.data, errors: result.errors?.map(toFault) };
    },
  };
}

// Importing the package would keep its 6 MB of JSON in memory, and load a second validator.
function loadSchema(): GraphQLSchema {
  const entry = import.meta.resolve("@octokit/graphql-schema");
  return buildClientSchema(JSON.parse(readFileSync(new URL("schema.json", entry), "utf8")), { assumeValid: true });
}

function toFault({ message, path, originalError }: GraphQLError): GraphqlFault {
  return {
    message,
    path,
    type: originalError instanceof ErrorResponse ? ERROR_TYPES[originalError.status] : undefined,
  };
}

/** A field that is not modelled is an error: a null would pass for GitHub's answer. */
function fieldResolver(source: View, args: unknown, _context: unknown, info: GraphQLResolveInfo): unknown {
  if (info.fieldName === "clientMutationId") return null;
  if (!(info.fieldName in source)) throw notModelled(`${info.parentType.name}.${info.fieldName}`);
  const field = source[info.fieldName];
  return typeof field === "function" ? field(args) : field;
}

function root(call: ApiCall): View {
  const { records } = call;
  const commentBy = (node: string): Comment => found(records.comments.find(({ id }) => nodeId("IC", id) === node));
  return {
    repository: ({ owner, name }: { owner: string; name: string }): View => {
      mustExist(`${owner}/${name}` === records.fullName);
      call.need("metadata", "read");
      return {
        pullRequest: ({ number }: { number: number }): View => {
          call.need("pull-requests", "read");
          const pull = found(records.pull(number));
          return { reviewDecision: records.reviewDecision(pull), baseRefName: pull.base };
        },
      };
    },
    minimizeComment: ({ input }: { input: { subjectId: string; classifier: string } }): View => {
      const comment = commentBy(input.subjectId);
      needThread(call, comment.thread, "write");
      comment.minimizedAs = input.classifier.toLowerCase();
      return {};
    },
    updateIssueComment: ({ input }: { input: { id: string; body: string } }): View => {
      updateComment(call, commentBy(input.id), input.body);
      return {};
    },
    deleteIssueComment: ({ input }: { input: { id: string } }): View => {
      call.need("pull-requests", "write");
      records.comments.splice(records.comments.indexOf(commentBy(input.id)), 1);
      return {};
    },
    updateCheckRun: ({ input }: { input: CheckInput }): View => {
      mustExist(input.repositoryId === nodeId("R", records.id));
      const check = found(records.checks.find(({ id }) => nodeId("CR", id) === input.checkRunId));
      updateCheck(call, check, {
        name: input.name,
        status: input.status?.toLowerCase(),
        conclusion: input.conclusion?.toLowerCase(),
        external_id: input.externalId,
        details_url: input.detailsUrl,
        completed_at: input.completedAt,
        output: input.output,
      });
      return {};
    },
  };
}
