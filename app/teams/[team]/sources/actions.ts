"use server";

import { redirect } from "next/navigation";
import { changesTo, type Fields, formAction } from "@/app/_http/form-action";
import { AppError } from "@/lib/core/errors";
import { addRemoteEntries } from "@/lib/services/intake/sources/entries";
import { getSource, pathOfSource, type SourceRef } from "@/lib/services/intake/sources/find";
import { addSource, changeSource, removeSource } from "@/lib/services/intake/sources/manage";
import { makePushSecret } from "@/lib/services/intake/sources/push";
import { requestSync } from "@/lib/services/intake/sources/schedule";

function inputOf({
  url,
  ref = "",
  path = "",
  pollSeconds,
  username,
  password,
  anonymous,
  newPackages,
  trustedKeys = "",
}: Fields) {
  const without = anonymous ? null : undefined;
  return {
    url,
    ref,
    path,
    pollSeconds,
    trustedKeys,
    newPackages,
    credential: password ? { username, password } : without,
  };
}

export async function addSourceAction(team: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx, fields) =>
    redirect(pathOfSource(await addSource(ctx, team, inputOf(fields)))),
  );
}

/** The address that was shown may be masked. */
export async function changeSourceAction(ref: SourceRef, shown: Fields, _: unknown, form: FormData) {
  return formAction(form, async (ctx, fields) => {
    const hasMoved = fields.url !== shown.url;
    // A new address drops the keys that are not sent along.
    const changes = changesTo(hasMoved ? {} : inputOf(shown), inputOf(fields));
    const { hasCredential } = await getSource(ctx, ref);
    if (
      hasMoved &&
      hasCredential &&
      !fields.password &&
      !fields.anonymous &&
      !/\/\/[^/]*@/.test(fields.url ?? "")
    ) {
      const message =
        'The stored token is not sent to a new address. Under "Replace the credential", enter it again or remove it.';
      throw new AppError("invalid", "invalid_input", message, { field: "url" });
    }
    await changeSource(ctx, ref, changes);
  });
}

export async function confirmOriginAction(ref: SourceRef, name: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await changeSource(ctx, ref, { confirmOrigin: [name] });
  });
}

export async function followAction(ref: SourceRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    const follow = form.getAll("names");
    if (follow.length === 0) throw new AppError("invalid", "invalid_input", "Tick at least one package.");
    await changeSource(ctx, ref, { follow });
  });
}

export async function unfollowAction(ref: SourceRef, name: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await changeSource(ctx, ref, { unfollow: [name] });
  });
}

export async function markExamplesAction(ref: SourceRef, ids: string[], _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    const { exampleSecrets } = await getSource(ctx, ref);
    await changeSource(ctx, ref, { exampleSecrets: [...exampleSecrets, ...ids] });
  });
}

export async function syncAction(ref: SourceRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await requestSync(ctx, ref);
  });
}

export async function pushSecretAction(ref: SourceRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => (await makePushSecret(ctx, ref)).secret);
}

export async function addEntriesAction(ref: SourceRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { all }) => {
    const names = all ? undefined : form.getAll("names");
    return (await addRemoteEntries(ctx, ref, { names })).items;
  });
}

export async function removeSourceAction(ref: SourceRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await removeSource(ctx, ref);
    redirect(`/teams/${ref.team}/sources`);
  });
}
