// The plain page, which also works out what Rungs shows for a key, and draws none of it.
import { trafficFigures } from "@rungs/planner/cost";
import { plan } from "@rungs/planner/engines";
import { decodeLink } from "@rungs/planner/link";
import { ladderPicture } from "../../../apps/web/src/charts/ladder-picture.ts";
import { sceneOf } from "../../../apps/web/src/charts/series/scene.ts";
import { paddingPicture } from "../../../apps/web/src/features/padding/padding-picture.ts";
import { sourceOf } from "../../../apps/web/src/store/document.ts";
import { understand } from "../../../apps/web/src/store/understand.ts";
import { showPlainPage } from "./plain-page.tsx";

const WIDTH = 930;
const { baseline, traffic } = decodeLink(location.hash);
const pinned = baseline && plan(baseline);

showPlainPage((text) => {
  const { plan: planned, verdict } = understand(sourceOf(text));
  if (!planned || !traffic) throw new Error("The benchmark's command gives no plan, or its link no traffic.");
  const { headline } = verdict;
  const scene = sceneOf(planned, pinned, {});
  const { stairs } = ladderPicture(scene, traffic, WIDTH);
  const { teeth } = paddingPicture(scene, false, traffic, WIDTH);
  return [headline, trafficFigures(planned, traffic), stairs.length, teeth.length].join();
});
