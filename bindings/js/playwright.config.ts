import { defineConfig } from "@playwright/test";

import { settings } from "./test/support/chromium.js";

export default defineConfig(settings);
