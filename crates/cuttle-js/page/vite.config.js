import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the page works from any folder of any host.
  base: "./",
  // The worker loads the bot and the readers of files apart, and only when it needs them.
  worker: { format: "es" },
  // The largest chunk is the bot with its weights.
  build: { chunkSizeWarningLimit: 3000, reportCompressedSize: false },
});
