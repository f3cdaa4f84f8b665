import { defineConfig } from "@playwright/test";

import { settings } from "../bindings/js/test/support/chromium.ts";

const PORT = 4178;

export default defineConfig(settings, {
  use: { baseURL: `http://localhost:${PORT}`, viewport: { width: 1280, height: 800 } },
  webServer: {
    command: `vite build && vite preview --port ${PORT} --strictPort`,
    port: PORT,
    timeout: settings.timeout,
  },
});
