export const CONFIG_FORMAT = "vLLM config file";
