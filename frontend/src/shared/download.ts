const KEEP_MS = 60_000;

/** Have the browser save a text as a file. */
export function download(filename: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = filename;
  link.click();
  // The companion apps read the address some time after the click.
  window.setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
