export type Platform = "cuda" | "rocm" | "ascend";

/** Ascend's streams for each device, with a driver before and from the one that binds them only during a replay. */
export interface StreamPools {
  old: number;
  new: number;
  /** Which driver is known to give the larger pool. */
  lifted_by?: "the new driver" | "a later driver";
}

export interface DeviceFacts {
  platform: Platform;
  /** Its heading in the picker. */
  group: string;
  /** NVIDIA's compute capability; 0 on other platforms. */
  capability: number;
  /** The smallest that is sold under this name. */
  memory_gib: number;
  /** Which of the cost model's curves is nearest. */
  curve: "fast" | "slow";
  /**
   * Regular expressions for its names, matched as whole words in any letter case. A space stands for any separator
   * or none. The first is plain text, and is its label.
   */
  spellings: readonly [string, ...string[]];
  /** Its memory is the host's, so the engine cannot ask how much it has. */
  shares_host_memory?: boolean;
  /** No recorded case is on a device of its kind. */
  unrecorded?: boolean;
  pools?: StreamPools;
  /** The host's milliseconds for a layer of an eager step, where the platform is slower at that than a GPU. */
  eager_ms_a_layer?: number;
}

type Spellings = DeviceFacts["spellings"];

function generation(
  platform: Platform,
  group: string,
  capability: number,
  curve: DeviceFacts["curve"],
  eager_ms_a_layer?: number,
) {
  return (memory_gib: number, ...spellings: Spellings): DeviceFacts => ({
    platform,
    group,
    capability,
    memory_gib,
    curve,
    spellings,
    eager_ms_a_layer,
  });
}

const hopper = generation("cuda", "NVIDIA Hopper", 9, "fast");
const blackwell = generation("cuda", "NVIDIA Blackwell", 10, "fast");
const blackwellUltra = generation("cuda", "NVIDIA Blackwell", 10.3, "fast");
const rtxBlackwell = generation("cuda", "NVIDIA RTX Blackwell", 12, "slow");
const ada = generation("cuda", "NVIDIA Ada", 8.9, "slow");
const ampere = generation("cuda", "NVIDIA Ampere", 8, "slow");
const rtxAmpere = generation("cuda", "NVIDIA Ampere", 8.6, "slow");
const turing = generation("cuda", "NVIDIA Turing", 7.5, "slow");
const instinct = generation("rocm", "AMD Instinct", 0, "fast");
const radeon = generation("rocm", "AMD Radeon", 0, "slow");
const ascend = generation("ascend", "Ascend", 0, "slow", 3);

/** An EC2 family counts only with a size: `g5.12xlarge`. */
const ec2 = (families: string): string => String.raw`(?:ml\.)?(?:${families})\.(?:\d*x?large|metal)`;

// biome-ignore format: a table reads best with one row a line
export const DEVICE_ROWS = {
  H100: hopper(80, "H100", ec2("p5"), "a3-(?:high|mega|edge)gpu"),
  H200: hopper(141, "H200", ec2("p5en?"), "a3-ultragpu"),
  H800: hopper(80, "H800"),
  H20: hopper(96, "H20"),
  GH200: hopper(96, "GH200"),

  B200: blackwell(179, "B200", "a4-highgpu"),
  GB200: blackwell(185, "GB200", "a4x-highgpu"),
  B300: blackwellUltra(268, "B300"),
  GB300: blackwellUltra(277, "GB300"),

  RTXPRO6000: rtxBlackwell(96, "RTX PRO 6000", "RTX 6000 (?:PRO|Blackwell)", "PRO 6000", ec2("g7e"), "g4-standard"),
  RTXPRO5000: rtxBlackwell(48, "RTX PRO 5000"),
  RTXPRO4500: rtxBlackwell(32, "RTX PRO 4500"),
  RTXPRO4000: rtxBlackwell(24, "RTX PRO 4000"),
  RTX5090: rtxBlackwell(32, "RTX 5090", "RTX 5090D"),
  RTX5080: rtxBlackwell(16, "RTX 5080"),
  RTX5070Ti: rtxBlackwell(16, "RTX 5070 Ti"),
  RTX5070: rtxBlackwell(12, "RTX 5070"),
  RTX5060Ti: rtxBlackwell(8, "RTX 5060 Ti"),
  RTX5060: rtxBlackwell(8, "RTX 5060"),
  GB10: { ...rtxBlackwell(120, "GB10", "DGX Spark"), capability: 12.1, shares_host_memory: true },

  L40S: ada(45, "L40S", ec2("g6e")),
  L40: ada(45, "L40"),
  L20: ada(45, "L20"),
  L4: ada(22, "L4", ec2("gr?6"), "g2-standard"),
  RTX6000Ada: ada(48, "RTX 6000 Ada"),
  RTX5000Ada: ada(32, "RTX 5000 Ada"),
  RTX4000Ada: ada(20, "RTX 4000 Ada", "RTX 4000 SFF Ada"),
  RTX4090: ada(24, "RTX 4090", "RTX 4090D"),
  RTX4080: ada(16, "RTX 4080"),
  RTX4070Ti: ada(12, "RTX 4070 Ti"),
  RTX4070: ada(12, "RTX 4070"),
  RTX4060Ti: ada(8, "RTX 4060 Ti"),
  RTX4060: ada(8, "RTX 4060"),

  A100: ampere(40, "A100", ec2("p4de?"), "a2-(?:high|mega|ultra)gpu"),
  A800: ampere(80, "A800"),
  "A800-40GB": ampere(40, "A800 40GB", "A800 (?:SXM4|PCIe) 40GB"),
  A30: ampere(24, "A30"),
  A40: rtxAmpere(45, "A40"),
  A10: rtxAmpere(22, "A10", "A10G", ec2("g5")),
  A6000: rtxAmpere(48, "A6000", "RTX A6000"),
  A5000: rtxAmpere(24, "A5000", "RTX A5000"),
  A4000: rtxAmpere(16, "A4000", "RTX A4000"),
  RTX3090: rtxAmpere(24, "RTX 3090", "RTX 3090 Ti"),
  RTX3080: rtxAmpere(10, "RTX 3080", "RTX 3080 Ti"),
  RTX3070: rtxAmpere(8, "RTX 3070", "RTX 3070 Ti"),
  RTX3060: rtxAmpere(8, "RTX 3060", "RTX 3060 Ti"),

  T4: turing(15, "T4", ec2("g4dn")),
  RTX2080Ti: turing(11, "RTX 2080 Ti"),

  MI300X: instinct(192, "MI300X", "MI300"),
  MI325X: instinct(256, "MI325X", "MI325"),
  MI350X: instinct(288, "MI350X", "MI350"),
  MI355X: instinct(288, "MI355X", "MI355"),
  MI250: { ...instinct(64, "MI250", "MI250X"), unrecorded: true },
  MI210: { ...instinct(64, "MI210"), unrecorded: true },
  R9700: { ...radeon(32, "R9700"), unrecorded: true },
  RX7900XTX: { ...radeon(24, "RX 7900 XTX", "7900 XTX"), unrecorded: true },

  A2: { ...ascend(32, "A2", "910B\\d?C?", "[89]00[IT]? A2"), pools: { old: 1984, new: 32_768, lifted_by: "the new driver" } },
  A3: { ...ascend(64, "A3", "910C", "910_93\\d{0,2}", "[89]00[IT]? A3"), pools: { old: 1984, new: 32_768, lifted_by: "the new driver" } },
  A5: { ...ascend(112, "A5", "(?:Ascend|Atlas) 950(?:PR|DT)?", "950(?:PR|DT)"), pools: { old: 1984, new: 65_535, lifted_by: "a later driver" } },
  "310P": { ...ascend(24, "310P", "310P\\d", "300I"), pools: { old: 1024, new: 992 } },
} satisfies Record<string, DeviceFacts>;

export type Device = keyof typeof DEVICE_ROWS;
