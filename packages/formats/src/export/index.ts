export { exportCommand, exportNodes } from "./command.ts";
export { exportConfigYaml } from "./config-yaml.ts";
export { exportKubernetesArgs } from "./kubernetes-args.ts";
export { markdownText } from "./markdown-text.ts";
