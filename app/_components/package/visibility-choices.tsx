import { VISIBILITIES, type Visibility } from "@/lib/core/access/permissions";
import { Choice } from "../fields";
import { AUDIENCES } from "./badges";

export function VisibilityChoices({ chosen, allowPublic }: { chosen: Visibility; allowPublic: boolean }) {
  return VISIBILITIES.map((visibility) => {
    const barred = visibility === "public" && !allowPublic;
    const { label, meaning } = AUDIENCES[visibility];
    return (
      <Choice
        key={visibility}
        type="radio"
        name="visibility"
        value={visibility}
        label={label}
        hint={barred ? "An admin has not allowed this on the hub." : meaning}
        disabled={barred}
        defaultChecked={visibility === chosen}
      />
    );
  });
}
