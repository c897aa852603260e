import { route } from "@/app/_http/route";
import { LIST_OFFERS } from "@/lib/api/calls/packages";
import { listOffers } from "@/lib/services/review/move-package";

export const GET = route(LIST_OFFERS, ({ ctx }) => listOffers(ctx));
