export { chartPng, chartSvg, type ImageOptions } from "./chart-image.tsx";
