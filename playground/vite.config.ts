import { defineConfig } from "vite";

export default defineConfig({
  // The built site works from any folder of any host.
  base: "./",
  build: { chunkSizeWarningLimit: 800 },
  worker: { format: "es" },
  server: { fs: { allow: [".", "../bindings/js/dist"] } },
});
