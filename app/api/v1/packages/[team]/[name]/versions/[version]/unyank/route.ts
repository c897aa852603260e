import { route } from "@/app/_http/route";
import { deciding } from "@/app/api/v1/deciding";
import { UNYANK_VERSION } from "@/lib/api/calls/recall";

export const POST = route(UNYANK_VERSION, deciding("unyank"));
