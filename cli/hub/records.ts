import { GET_PACKAGE, GET_VERSION } from "@/lib/api/calls/packages";
import type { ParsedResponse, PathParams } from "@/lib/api/contract";
import { refOf } from "../manifest/names";
import type { Hub } from "./hub";

export type VersionParams = PathParams<typeof GET_VERSION>;
export type PackageRecord = ParsedResponse<typeof GET_PACKAGE>;
export type VersionRecord = Awaited<ReturnType<typeof fetchVersion>>;

export function fetchPackage(hub: Hub, id: string): Promise<PackageRecord> {
  return hub.call(GET_PACKAGE, { params: refOf(id) });
}

/** The lists are empty where the caller may not read the version's files. */
export async function fetchVersion(hub: Hub, params: VersionParams) {
  const record = await hub.call(GET_VERSION, { params });
  const { components = [], inventory = [], compatibility = [] } = record;
  return { ...record, components, inventory, compatibility };
}
