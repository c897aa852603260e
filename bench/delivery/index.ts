export { benchClone } from "./clone";
export { benchRebuild } from "./rebuild";
export { benchServing } from "./serving";
