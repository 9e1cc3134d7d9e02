export {
  ALL_DEVICES,
  candidateDevices,
  DEVICES,
  deviceFacts,
  deviceLabel,
  devicesToCompare,
  isAmd,
  isBlackwell,
  isHopper,
  isRtxBlackwell,
  PLATFORM_NAMES,
  platformOfDevice,
  releasePlatform,
} from "./lookup.ts";
export { deviceSpelt, type Hardware, type OutOfScope, recogniseHardware } from "./recognise.ts";
export type { Device, Platform } from "./rows.ts";
