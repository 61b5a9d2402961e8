import { ValueError } from "../../../hcl/diagnostics.ts";
import { type FunctionSet, fn } from "../../../hcl/functions/define.ts";
import type { HclFunction } from "../../../hcl/scope.ts";
import { isUnknown, type Unknown } from "../../../hcl/values.ts";
import { getOrAdd } from "../../../text/maps.ts";
import { Configuration } from "../configuration.ts";
import { Evaluation } from "../evaluation.ts";
import type { AwsField } from "../host.ts";
import { chooseRole, type IamRole, iamRoleOf, ROLE_ATTRIBUTES, type RoleSettings } from "../iam-role.ts";
import type { Layer } from "../layer.ts";
import { asAccountId } from "../unknowns.ts";
import { layerOf, lookUp, notYetKnown } from "./caller.ts";

const roleFinders = new WeakMap<Configuration, Configuration>();

/**
 * As in Terragrunt, a call in the unit's own file is made as the unit's role, and one in an included or read file as
 * the role that this file itself names. The role may rest on such a call, so it is worked out apart, without one.
 */
function roleAt(layer: Layer, flags: RoleSettings | undefined): IamRole | Unknown | undefined {
  const { configuration, evaluation } = layer;
  if (evaluation.shared.findsRole || flags?.arn) return chooseRole({}, flags);
  const finder = getOrAdd(roleFinders, configuration, () => {
    const shared = { ...evaluation.shared, findsRole: true, readConfigs: new Map() };
    return new Configuration(new Evaluation(shared, evaluation.chain), configuration.path);
  });
  const file =
    layer === configuration.own ? finder.merged : finder.layers.find(({ path }) => path === layer.path)?.root;
  const unknown = ROLE_ATTRIBUTES.map((name) => file?.value(name)).find(isUnknown);
  evaluation.absorb(finder.evaluation);
  return unknown ?? (file && iamRoleOf(file, flags));
}

function ofIdentity(field: AwsField): HclFunction {
  return fn([], (_, call) => {
    const layer = layerOf(call);
    const { run } = layer.evaluation.shared;
    if (!run) return notYetKnown(call);
    const role = roleAt(layer, run.host.roleFlags);
    if (role && "reason" in role) return notYetKnown(call);
    return lookUp(
      { kind: "aws", field, role },
      call,
      (error) => new ValueError(error, "Sign in to AWS, and try again."),
    );
  });
}

const accountId = ofIdentity("accountId");

export const AWS_FUNCTIONS: FunctionSet = {
  get_aws_account_id: (args, call) => asAccountId(accountId(args, call)),
  get_aws_account_alias: ofIdentity("accountAlias"),
  get_aws_caller_identity_arn: ofIdentity("arn"),
  get_aws_caller_identity_user_id: ofIdentity("userId"),
};
