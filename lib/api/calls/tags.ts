import { z } from "zod";
import { contract, PACKAGE } from "../contract";
import { Cursor, PageSize } from "../inputs";
import { approvalMarks, person, state } from "../records";
import { count, listOf, pageOf, shape, text, time } from "../responses";
import { ExactVersion } from "../selectors";
import { ExpectedEffect } from "./effects";

const tagMove = shape({ id: count, tag: text, version: text.nullable(), movedBy: person, movedAt: time });

export const LIST_TAGS = contract(`GET ${PACKAGE}/tags`, {
  summary: "List a package's tags",
  response: listOf(shape({ name: text, version: text, state, ...approvalMarks, movedAt: time })),
});

export const MOVE_TAG = contract(`PUT ${PACKAGE}/tags/{tag}`, {
  summary: "Make or move a tag",
  query: ExpectedEffect,
  body: z.object({ version: ExactVersion }),
  response: shape({ name: text, version: text, previous: text.nullable() }),
});

export const REMOVE_TAG = contract(`DELETE ${PACKAGE}/tags/{tag}`, {
  summary: "Remove a tag",
  query: ExpectedEffect,
});

export const GET_TAG_HISTORY = contract(`GET ${PACKAGE}/tags/{tag}/history`, {
  summary: "List a tag's moves",
  query: z.object({ cursor: Cursor, limit: PageSize }),
  response: pageOf(tagMove),
});
