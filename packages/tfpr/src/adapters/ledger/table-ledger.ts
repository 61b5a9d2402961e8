import { once } from "@tf-pr-ops/core/text/memoize";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Ledger } from "../../ports/ledger.ts";
import { refuseDamaged } from "./damaged.ts";
import { connect, type TableClients, type TableSettings } from "./table-client.ts";
import { readTable } from "./table-rows.ts";
import { TableSwap } from "./table-swap.ts";

/** The ledger, in an Azure Table. It signs in when it is first used. */
export function tableLedger(settings: TableSettings): Ledger {
  const { repositoryId, endpoint, table } = settings;
  const clients = once(() => connect(settings));

  async function call<T>(operation: (clients: TableClients) => Promise<T>): Promise<T> {
    try {
      return await operation(await clients());
    } catch (error) {
      throw new Error(
        `The lock store (table ${table} at ${endpoint}) cannot be reached: ${messageOf(error).trim()}\n` +
          "Check that the table exists and that this job's identity has Storage Table Data Contributor on it. " +
          "To run without locks, set the variable TFPR_DISABLE_LOCKS to true.",
      );
    }
  }

  return {
    // An account was set on purpose, so an identity that may not write is a fault, which the first write reports.
    access: async () => "write",
    async read() {
      const seen = await call(({ reader }) => readTable(reader, repositoryId));
      return {
        rows: seen.rows,
        damaged: seen.damaged,
        async swap(changes) {
          refuseDamaged(seen.damaged, changes);
          return call((connected) => new TableSwap(connected, settings, seen).run(changes));
        },
      };
    },
  };
}
