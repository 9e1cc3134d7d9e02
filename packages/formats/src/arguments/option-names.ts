/** What follows an option: nothing (a `boolean` has a `--no-` form too), one word, at most one, or several. */
export type Arity = "flag" | "boolean" | "one" | "optional" | "many";

/** The releases whose own parser listed its options for us, oldest first. */
export const LISTED_RELEASES: readonly string[] = ["0.13.0", "0.18.0", "0.23.0"];

/** The options of `vllm serve`, grouped by the listed releases that have them. */
export const OPTION_NAMES: readonly ({ releases: readonly string[] } & Partial<Record<Arity, string>>)[] = [
  {
    releases: LISTED_RELEASES,
    flag: "aggregate-engine-logging disable-log-stats headless help",
    boolean: `
      allow-credentials async-scheduling calculate-kv-scales cudagraph-metrics data-parallel-external-lb
      data-parallel-hybrid-lb disable-cascade-attn disable-chunked-mm-input disable-custom-all-reduce
      disable-fastapi-docs disable-hybrid-kv-cache-manager disable-nccl-for-dp-synchronization
      disable-sliding-window disable-uvicorn-access-log enable-auto-tool-choice enable-chunked-prefill enable-dbo
      enable-eplb enable-expert-parallel enable-force-include-usage enable-layerwise-nvtx-tracing
      enable-log-outputs enable-log-requests enable-lora enable-mm-embeds enable-prefix-caching
      enable-prompt-embeds enable-prompt-tokens-details enable-request-id-headers enable-server-load-tracking
      enable-sleep-mode enable-ssl-refresh enable-tokenizer-info-endpoint enforce-eager
      exclude-tools-when-tool-choice-none fully-sharded-loras interleave-mm-strings kv-cache-metrics
      kv-sharing-fast-prefill log-error-stack ray-workers-use-nsight return-tokens-as-token-ids skip-mm-profiling
      skip-tokenizer-init tokens-only trust-remote-code trust-request-chat-template use-tqdm-on-load`,
    one: `
      additional-config all2all-backend allowed-headers allowed-local-media-path allowed-methods allowed-origins
      api-server-count attention-backend attention-config block-size chat-template chat-template-content-format
      code-revision compilation-config config config-format convert cp-kv-cache-interleave-size cpu-offload-gb
      data-parallel-address data-parallel-backend data-parallel-rank data-parallel-rpc-port data-parallel-size
      data-parallel-size-local data-parallel-start-rank dbo-decode-token-threshold dbo-prefill-token-threshold
      dcp-kv-cache-interleave-size decode-context-parallel-size default-mm-loras distributed-executor-backend
      download-dir dtype ec-transfer-config eplb-config expert-placement-strategy generation-config
      gpu-memory-utilization h11-max-header-count h11-max-incomplete-event-size hf-config-path hf-overrides host
      io-processor-plugin kv-cache-dtype kv-cache-memory-bytes kv-cache-metrics-sample kv-events-config
      kv-offloading-backend kv-offloading-size kv-transfer-config limit-mm-per-prompt load-format log-config-file
      logprobs-mode long-prefill-token-threshold lora-dtype mamba-block-size mamba-cache-dtype
      mamba-ssm-cache-dtype master-addr master-port max-cpu-loras max-cudagraph-capture-size max-log-len
      max-logprobs max-long-partial-prefills max-lora-rank max-loras max-model-len max-num-batched-tokens
      max-num-partial-prefills max-num-seqs max-parallel-loading-workers media-io-kwargs middleware
      mm-encoder-attn-backend mm-encoder-tp-mode mm-processor-cache-gb mm-processor-cache-type mm-processor-kwargs
      mm-shm-cache-max-object-size-mb model model-impl model-loader-extra-config nnodes node-rank
      num-gpu-blocks-override optimization-level otlp-traces-endpoint override-attention-dtype
      override-generation-config pipeline-parallel-size pooler-config port prefill-context-parallel-size
      prefix-caching-hash-algo profiler-config pt-load-map-location quantization reasoning-parser
      reasoning-parser-plugin response-role revision root-path runner safetensors-load-strategy scheduler-cls
      scheduling-policy seed show-hidden-metrics-for-version speculative-config ssl-ca-certs ssl-cert-reqs
      ssl-certfile ssl-keyfile stream-interval structured-outputs-config tensor-parallel-size tokenizer
      tokenizer-mode tokenizer-revision tool-call-parser tool-parser-plugin tool-server uds uvicorn-log-level
      video-pruning-rate worker-cls worker-extension-cls`,
    optional: "hf-token",
    many: `
      allowed-media-domains api-key collect-detailed-traces cudagraph-capture-sizes ignore-patterns
      logits-processors lora-modules served-model-name`,
  },
  {
    releases: ["0.18.0", "0.23.0"],
    boolean: `
      allow-deprecated-quantization enable-elastic-ep enable-ep-weight-filter enable-flashinfer-autotune
      enable-log-deltas enable-logging-iteration-details enable-mfu-metrics enable-offline-docs
      enable-return-routed-experts enable-tower-connector-lora fail-on-environ-validation language-model-only
      mm-encoder-only specialize-active-lora`,
    one: `
      dcp-comm-backend default-chat-template-kwargs disable-access-log-for-endpoints distributed-timeout-seconds
      gdn-prefill-backend kernel-config mamba-cache-mode moe-backend offload-backend offload-group-size
      offload-num-in-group offload-prefetch-step performance-mode shutdown-timeout ssl-ciphers ubatch-size
      weight-transfer-config`,
    many: "cpu-offload-params offload-params",
  },
  {
    releases: ["0.13.0", "0.18.0"],
    boolean: "disable-frontend-multiprocessing",
  },
  {
    releases: ["0.23.0"],
    flag: "data-parallel-multi-port-external-lb grpc",
    boolean: `
      enable-cumem-allocator enable-flash-late-interaction enable-mamba-cache-stochastic-rounding
      enable-mixed-moe-lora-format numa-bind scheduler-reserve-full-isl use-fp64-gumbel`,
    one: `
      cpu-distributed-timeout-seconds data-parallel-supervisor-port dp-supervisor-probe-failure-threshold
      dp-supervisor-probe-interval-s dp-supervisor-probe-timeout-s fingerprint-mode fingerprint-value
      ir-op-priority linear-backend mamba-backend mamba-cache-philox-rounds mm-encoder-attn-dtype
      mm-encoder-fp8-scale-path mm-encoder-fp8-scale-save-margin mm-encoder-fp8-scale-save-path mm-tensor-ipc
      quantization-config reasoning-config renderer-num-workers safetensors-prefetch-block-size
      safetensors-prefetch-num-threads spec-method spec-model spec-tokens`,
    many: "kv-cache-dtype-skip-layers lora-target-modules numa-bind-cpus numa-bind-nodes",
  },
  {
    releases: ["0.13.0"],
    boolean: "disable-log-requests",
    one: "logits-processor-pattern swap-space",
  },
  // From releases before and after those.
  { releases: [], one: "diffusion-config max-num-scheduled-tokens", many: "cuda-graph-sizes" },
];

/** Each short name, its option and, if the oldest listed release lacks it, the first that has it. */
export const SHORT_NAMES: Readonly<Record<string, readonly [option: string, since?: string]>> = {
  "-h": ["help"],
  "-asc": ["api-server-count"],
  "-q": ["quantization"],
  "-pp": ["pipeline-parallel-size"],
  "-n": ["nnodes"],
  "-r": ["node-rank"],
  "-tp": ["tensor-parallel-size"],
  "-dcp": ["decode-context-parallel-size"],
  "-pcp": ["prefill-context-parallel-size"],
  "-dp": ["data-parallel-size"],
  "-dpn": ["data-parallel-rank"],
  "-dpr": ["data-parallel-start-rank"],
  "-dpl": ["data-parallel-size-local"],
  "-dpa": ["data-parallel-address"],
  "-dpp": ["data-parallel-rpc-port"],
  "-dpb": ["data-parallel-backend"],
  "-dph": ["data-parallel-hybrid-lb"],
  "-dpe": ["data-parallel-external-lb"],
  "-dpm": ["data-parallel-multi-port-external-lb", "0.23.0"],
  "-ep": ["enable-expert-parallel", "0.18.0"],
  "-sc": ["speculative-config", "0.23.0"],
  "-cc": ["compilation-config"],
  "-ac": ["attention-config"],
};
