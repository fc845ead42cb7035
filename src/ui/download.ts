/** Hands the user a file. */
export function download(name: string, content: BlobPart, type: string): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  // Some browsers read the address only once the user has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
