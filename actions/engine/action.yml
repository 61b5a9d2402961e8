name: tf-pr-ops engine
description: Runs one step of tf-pr-ops. Use it through the composite actions beside it.
inputs:
  step:
    description: gate, discover, plan, claim, apply, await-apply, merge-gate, abandon, unlock or drift.
    required: true
  token:
    description: The job's GitHub token.
    default: ${{ github.token }}
  command:
    description: Set to drift for a drift run. Otherwise the event decides.
  variables:
    description: The repository's variables, as JSON. Without it, they are read from tfpr-variables.json in runner.temp.
  env:
    description: The secret TFPR_ENV.
  app-key:
    description: The checks App's private key.
  digest-key:
    description: The secret TFPR_DIGEST_KEY.
  request:
    description: The request that the gate action admitted.
  shard:
    description: Which of the manifest's jobs this is.
  environment:
    description: The environment of the job's matrix entry, if it has one.
  manifest-digest:
    description: The discover action's output of that name.
  versions:
    description: Tool versions from the workflow's inputs, as JSON.
  job-id:
    description: The job's id, for links to its log.
    default: ${{ job.check_run_id }}
outputs:
  request:
    description: The admitted request, as JSON. Empty when nothing more is to run.
  head:
    description: The pinned commit. Empty when no checkout is needed.
  pr:
    description: The pull request's number.
  command:
    description: The admitted command.
  mode:
    description: What runs next (plan, apply or verdict). Empty when nothing does.
  shards:
    description: The plan matrix, as a JSON list of indexes.
  matrix:
    description: The plan matrix, as a JSON list of entries for include. Each has a shard, and may have an environment and a runner.
  waves:
    description: Such a list for each wave of an apply. Empty when no unit is in an environment.
  manifest-digest:
    description: What the plan and apply jobs hold the manifest to. Empty when no unit is in an environment.
  claim:
    description: true when the claim step must run before the apply.
runs:
  using: node24
  main: ../../dist/action/index.js
