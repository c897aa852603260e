import { route } from "@/app/_http/route";
import { deciding } from "@/app/api/v1/deciding";
import { YANK_VERSION } from "@/lib/api/calls/recall";

export const POST = route(YANK_VERSION, deciding("yank"));
