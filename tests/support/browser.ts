import { chromium } from "playwright-core";
import { findProgram } from "./programs.js";

export const CHROMIUM = findProgram("chromium", "google-chrome", "chromium-browser");

export function launchBrowser() {
  return chromium.launch({
    executablePath: CHROMIUM,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
