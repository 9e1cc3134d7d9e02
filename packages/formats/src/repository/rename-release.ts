const NAMED_VERSION = /(?<=(?:vllm[\w-]*|ascend[\w-]*|tag)\W{1,4}v?)\d+\.\d+\.\d+(?:\.?(?:rc|post|dev)\d*)?/gi;

/** For a text whose edits the releases that it names would refuse. A version that comes from a variable stays. */
export function renameRelease(text: string, named: ReadonlySet<string>, to: string): { text: string; remark: string } {
  const renamed = text.replace(NAMED_VERSION, (version) => (named.has(version) ? to : version));
  const was = [...named].join(" and ");
  const remark =
    renamed === text
      ? `${was} would refuse these edits. Change it to ${to} where it is set.`
      : `${was} would refuse these edits, so the file now names ${to}. See that its image exists.`;
  return { text: renamed, remark };
}
