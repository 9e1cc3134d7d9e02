/** A path or a URL without what can hold a key or name a host: credentials, the address, the query and the fragment. */
export function publicPath(location: string): string {
  const [head = "", ...tail] = location.split(/[?#;]/);
  const credentialsEnd = head.includes(":") ? head.lastIndexOf("@") : -1;
  // The mark may be part of a password, and then what stands before it is one too.
  if (credentialsEnd < 0 && head.includes(":") && tail.some((part) => part.includes("@"))) return "";
  if (credentialsEnd >= 0) return head.slice(credentialsEnd).replace(/^[^/]*\/?/, "");
  return head.replace(/^[a-z][\w+.-]*:\/\/[^/]*\/?/i, "");
}

/** The last part of a path or a URL, which is all of it that Rungs shows or shares. */
export function publicName(location: string): string {
  return publicPath(location).split(/[/\\]/).findLast(Boolean)?.slice(0, 200) ?? "";
}
