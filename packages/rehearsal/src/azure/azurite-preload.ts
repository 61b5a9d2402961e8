import { subscribe } from "node:diagnostics_channel";
import type { Server } from "node:net";

// Loaded into Azurite's process. Its table service can take a free port, but never says which.
subscribe("tracing:net.server.listen:asyncEnd", (event) => {
  process.send?.((event as { server: Server }).server.address());
});

// However the parent ends, Azurite follows.
process.on("disconnect", () => process.exit());
