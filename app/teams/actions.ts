"use server";

import { redirect } from "next/navigation";
import { tickedHarnesses } from "@/app/_components/harness-choices";
import { deleteTeam } from "@/lib/services/distribution/delete-team";
import { createInvitation, withdrawInvitation } from "@/lib/services/identity/teams/invitations";
import { addMember, changeRole, removeMember } from "@/lib/services/identity/teams/members";
import { changeTeam, createTeam } from "@/lib/services/identity/teams/teams";
import type { PackageRef } from "@/lib/services/packages/find";
import { changePackage } from "@/lib/services/review/change-package";
import { formAction } from "../_http/form-action";

export async function createTeamAction(_: unknown, form: FormData) {
  return formAction(form, async (ctx, fields) => {
    const { slug } = await createTeam(ctx, fields);
    redirect(`/teams/${slug}`);
  });
}

export async function describeTeamAction(team: string, _: unknown, form: FormData) {
  return formAction(form, (ctx, { description = "" }) => changeTeam(ctx, team, { description }));
}

export async function renameTeamAction(team: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { slug = "" }) =>
    redirect(`/teams/${(await changeTeam(ctx, team, { slug })).slug}`),
  );
}

export async function deleteTeamAction(team: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await deleteTeam(ctx, team);
    redirect("/teams");
  });
}

export async function addMemberAction(team: string, _: unknown, form: FormData) {
  return formAction(form, (ctx, fields) => addMember(ctx, team, fields));
}

/** `to` is the team that takes the package. Its own team declines the offer. */
export async function answerOfferAction(pkg: PackageRef, to: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { name }) => {
    await changePackage(ctx, pkg, { team: to, name });
  });
}

export async function chooseHarnessesAction(team: string, _: unknown, form: FormData) {
  return formAction(form, (ctx, { asHub }) =>
    changeTeam(ctx, team, { harnesses: asHub ? null : tickedHarnesses(form) }),
  );
}

export async function inviteAction(team: string, _: unknown, form: FormData) {
  return formAction(form, (ctx, fields) => createInvitation(ctx, team, fields));
}

export async function withdrawInvitationAction(team: string, id: string, _: unknown, form: FormData) {
  return formAction(form, (ctx) => withdrawInvitation(ctx, team, id));
}

export async function changeRoleAction(team: string, userId: string, _: unknown, form: FormData) {
  return formAction(form, (ctx, fields) => changeRole(ctx, team, userId, fields));
}

export async function removeMemberAction(team: string, userId: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await removeMember(ctx, team, userId);
    if (userId === ctx.actor?.id) redirect("/teams");
  });
}

export async function countUsesAction(team: string, countUses: boolean, _: unknown, form: FormData) {
  return formAction(form, (ctx) => changeTeam(ctx, team, { countUses }));
}
