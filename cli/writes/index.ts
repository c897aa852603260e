// The write engine. Under `withLock`: `planWrites` with everything that is wanted, show the plan, `applyPlan`.
export { applyPlan } from "./apply";
export type { InstallRecord } from "./install-record";
export { fileAt, type InstallRoot } from "./install-root";
export { readInstallRecord } from "./journal";
export { withLock } from "./lock";
export type { Change, Obstacle } from "./path-plan";
export { planWrites } from "./plan";
export { gitStateOf } from "./secrets";
export { changeLines, describeObstacle, refuseIfBlocked } from "./show";
export { type Saved, type Wanted, wantEdit, wantFile } from "./wanted";
