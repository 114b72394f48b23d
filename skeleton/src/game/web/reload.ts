import { byId } from "./page.js";

const PAUSE = 500;

/** Keeps asking the server which version of the files it has, and reloads the page when that is a new one. */
export async function reloadOnSave(version: string): Promise<void> {
  const latest = await latestVersion();
  byId("offline").hidden = latest !== undefined;
  if (latest === undefined || latest === version) setTimeout(() => reloadOnSave(version), PAUSE);
  else location.reload();
}

async function latestVersion(): Promise<string | undefined> {
  try {
    const response = await fetch("/version");
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}
