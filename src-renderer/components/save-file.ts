/** The download reads the Blob asynchronously after the click, and no event signals its completion. */
const REVOKE_DELAY_MS = 60_000;

/** Downloads `blob` as a file. A Blob URL works under Electron's custom scheme, where a direct download does not. */
export function saveFile(name: string, blob: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name.replace(/[\s\\/:*?"<>|]+/g, '-');
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_DELAY_MS);
}
