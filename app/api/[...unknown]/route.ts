import { problemResponse } from "@/app/_http/failure";
import { admitCaller } from "@/app/_http/route";
import { AppError } from "@/lib/core/errors";

async function noSuchRoute(request: Request): Promise<Response> {
  try {
    await admitCaller(request);
    throw new AppError("not_found", "no_such_route", "The API has no such route.");
  } catch (error) {
    return problemResponse(error, request);
  }
}

export {
  noSuchRoute as GET,
  noSuchRoute as POST,
  noSuchRoute as PUT,
  noSuchRoute as PATCH,
  noSuchRoute as DELETE,
};
