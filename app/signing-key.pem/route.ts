import { publicKeysResponse } from "@/app/_http/public-keys";

export const GET = (request: Request) => publicKeysResponse(request, "current");
