import { z } from "zod";
import { contract } from "../contract";
import { approvalMarks, state, versioned } from "../records";
import { count, digest, flag, rows, shape, text, texts, time } from "../responses";
import { ShortfallRecord } from "./policies";
import { Waiting } from "./review";

export const GET_INBOX = contract("GET /inbox", {
  summary: "Get what waits for you, and your notices",
  response: shape({
    toReview: z.array(Waiting),
    toEndorse: rows({ ...versioned, digest, forTeam: text, collections: texts, shortfall: ShortfallRecord }),
    submitted: rows({ ...versioned, state, stateReason: text.nullable(), submittedAt: time }),
    notices: rows({
      id: count,
      kind: text,
      ...versioned,
      ...approvalMarks,
      by: text.nullable(),
      text: text.nullable(),
      createdAt: time,
      readAt: time.nullable(),
    }),
    noticeGroups: rows({
      ids: z.array(count),
      kind: text,
      by: text.nullable(),
      text: text.nullable(),
      createdAt: time,
      unread: flag,
      versions: rows({ ...versioned, ...approvalMarks }),
    }).describe("The notices, with those of one kind, person, team and day as one."),
  }),
});

export const MARK_READ = contract("POST /inbox/read", {
  summary: "Mark your notices as read",
  body: z.object({
    upTo: z.number().int().min(0).describe("The id of the newest notice to mark."),
    only: z.array(z.number().int().min(0)).optional().describe("Marks just the notices with these ids."),
  }),
});
