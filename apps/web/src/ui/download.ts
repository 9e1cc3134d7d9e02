export function download(contents: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(contents), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}
