import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { constants, networkInterfaces } from "node:os";

// A new namespace has its loopback down, and not every machine has `ip`. 0x8914 is SIOCSIFFLAGS, and 1 is IFF_UP.
const LOOPBACK_UP = [
  "PATH=$PATH:/usr/sbin:/sbin ip link set lo up",
  `perl -e 'socket(S, 2, 2, 0); ioctl(S, 0x8914, $flags = pack("a16 s x22", "lo", 1)) or die'`,
  `python3 -c 'import fcntl, socket, struct; fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sh22x", b"lo", 1))'`,
].join(" || ");

const QUIET = {
  ACT_DISABLE_VERSION_CHECK: "1",
  AWS_EC2_METADATA_DISABLED: "true",
  CHECKPOINT_DISABLE: "1",
  CKV_SKIP_PACKAGE_UPDATE_CHECK: "true",
  INFRACOST_SKIP_UPDATE_CHECK: "true",
  NPM_CONFIG_UPDATE_NOTIFIER: "false",
  SOPS_DISABLE_VERSION_CHECK: "true",
  ZIZMOR_OFFLINE: "true",
};

/**
 * Runs a command with telemetry off and, where Linux permits, with no network but loopback.
 * @param {readonly [string, ...string[]]} command
 * @param {{ cwd: string, env: NodeJS.ProcessEnv }} options
 * @returns {Promise<number>} Its exit code, as a shell would give it.
 */
export async function runOffline(command, { cwd, env }) {
  // A proxy would be asked for the stand-ins, and npm's own variables would steer an npm that a test runs.
  const kept = Object.entries(env).filter(([name]) => !/^npm_|^(https?|all)_proxy$/i.test(name));
  const [program = command[0], ...args] = [...namespacePrefix(), ...command];
  const child = spawn(program, args, { cwd, env: { ...Object.fromEntries(kept), ...QUIET }, stdio: "inherit" });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
    process.on(signal, () => {
      // A terminal has already sent Ctrl-C to the child, and a second one tells many programs to skip cleaning up.
      if (signal !== "SIGINT" || !process.stdin.isTTY) child.kill(signal);
    });
  }
  const [code, signal] = /** @type {[number | null, NodeJS.Signals]} */ (await once(child, "exit"));
  return code ?? 128 + constants.signals[signal];
}

/** @returns {readonly string[]} */
function namespacePrefix() {
  if (process.platform !== "linux" || Object.keys(networkInterfaces()).join() === "lo") return [];
  const script = `{ ${LOOPBACK_UP}; } 2>/dev/null && exec "$@"`;
  for (const flags of [["--net"], ["--map-root-user", "--net"]]) {
    const args = [...flags, "sh", "-c", script, "offline"];
    if (spawnSync("unshare", [...args, "true"], { stdio: "ignore" }).status === 0) return ["unshare", ...args];
  }
  console.error("This machine permits no network namespace, so the command runs with the network in reach.");
  return [];
}
