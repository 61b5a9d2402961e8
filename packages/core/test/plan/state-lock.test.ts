import { expect, test } from "vitest";
import { stateLockIn } from "../../src/plan/state-lock.ts";
import { stateLockAlert } from "../../src/report/state-lock.ts";

const ERROR = `Error: Error acquiring the state lock

Error message: writing "gs://state/db/default.tflock" failed
Lock Info:
  ID:        1767000000123456
  Path:      gs://state/db/default.tflock
  Operation: OperationTypePlan
  Who:       ada@laptop
  Version:   1.11.5
  Created:   2026-03-01 09:30:12.123456 +0000 UTC
  Info:      
`;

test.each([ERROR, ERROR.replaceAll("\n", "\r\n"), ERROR.replace(/^/gm, "│ ")])(
  "reads the lock in an error",
  (error) => {
    const lock = { id: "1767000000123456", who: "ada@laptop", operation: "plan", since: "2026-03-01 09:30:12 UTC" };
    expect(stateLockIn(error)).toEqual(lock);
  },
);

test.each(["", "***", "-force", "a b"])("gives no lock whose ID is %j, which no command could take", (id) => {
  expect(stateLockIn(ERROR.replace("1767000000123456", id))).toBeUndefined();
});

test("the lock on a local file is not offered to /force-unlock, which cannot release it", () => {
  const local = `Error message: resource temporarily unavailable\n${ERROR}`;
  const alerts = [ERROR, local].map((error) => stateLockAlert({ label: "db", lock: stateLockIn(error) }));
  expect(alerts.map((alert) => alert.includes("/force-unlock"))).toEqual([true, false]);
});
