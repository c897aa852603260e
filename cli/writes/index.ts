// The write engine. Under `withLock`: `planWrites` with everything that is wanted, show the plan, `applyPlan`.
export { applyPlan } from "./apply";
export type { Ledger } from "./install-record";
export { fileAt, type Place } from "./install-root";
export { readLedger } from "./journal";
export { withLock } from "./lock";
export type { Change, Obstacle } from "./path-plan";
export { type Plan, planWrites, type Request } from "./plan";
export { gitStateOf } from "./secrets";
export { changeLines, describeObstacle, refuseIfBlocked } from "./show";
export { type Saved, type Wanted, wantEdit, wantFile } from "./wanted";
