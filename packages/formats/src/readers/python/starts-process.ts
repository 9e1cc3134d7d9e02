export function startsProcess(text: string): boolean {
  return (
    /^[ \t\uFEFF]{0,80}(?:import (?:\w+, ){0,16}(?:subprocess|os|asyncio)\b|from (?:subprocess|os) import )/m.test(
      text,
    ) &&
    /vllm["',\s]{1,80}serve|vllm\.entrypoints|dynamo\.vllm|vllm-openai/.test(text) &&
    !/^#!.*sh\b/.test(text)
  );
}
