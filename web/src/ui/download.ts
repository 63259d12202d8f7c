/** Hands the person a file. */
export function download(name: string, content: string | Blob): void {
  const type = typeof content === 'string' ? 'text/plain' : content.type;
  const file = new File([content], name, { type });
  // An app on an iPhone's home screen cannot download, and has the share sheet instead.
  if (
    (navigator as { standalone?: boolean }).standalone &&
    navigator.canShare?.({ files: [file] })
  ) {
    navigator.share({ files: [file] }).catch(() => {});
    return;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the blob only after asking the person.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
